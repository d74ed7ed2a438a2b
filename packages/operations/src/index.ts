import { annotate } from '@szkrabok/annotate';
import { driverOperations, type Extension, type Operation } from '@szkrabok/driver';
import { userscripts } from '@szkrabok/nrepl';
import { browserInject } from '@szkrabok/repl';
import { runTest } from '@szkrabok/specs';
import { ask, welcome } from '@szkrabok/view';

/** Every operation. Tools, routes, commands, the typed client and the reference are derived from this table. */
export const operations: Operation[] = [...driverOperations, ask, runTest, annotate, browserInject];

/** What features set up in each profile that a process opens. */
export const extensions: Extension[] = [userscripts, welcome];

export {
  type CallOptions,
  type Client,
  createDriver,
  defineOperation,
  type Driver,
  inputSchema,
  type Operation,
  OperationError,
  type Outcome,
  type Result,
  SzkrabokError,
} from '@szkrabok/driver';

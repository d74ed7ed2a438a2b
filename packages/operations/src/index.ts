import { annotate, toolbarHost } from '@szkrabok/annotate';
import { driverOperations, type Extension, type Operation } from '@szkrabok/driver';
import { userscripts } from '@szkrabok/nrepl';
import { browserInject } from '@szkrabok/repl';

/** Every operation. Tools, routes, commands, the typed client and the reference are derived from this table. */
export const operations: Operation[] = [...driverOperations, annotate, browserInject];

/** What features set up in each profile that a process opens. */
export const extensions: Extension[] = [toolbarHost, userscripts];

export {
  type CallOptions,
  type Client,
  createBrowserHandler,
  createDriver,
  defineOperation,
  type Driver,
  IdleWatch,
  inputSchema,
  MAX_BODY_BYTES,
  type Operation,
  OperationError,
  type Outcome,
  type Result,
  SzkrabokError,
} from '@szkrabok/driver';

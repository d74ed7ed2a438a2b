export {
  decodeText,
  profilePaths,
  replaceFile,
  replaceFileSync,
  type Settings,
  SzkrabokError,
  targetIdOf,
} from '@szkrabok/runtime/admin';
export type { Call, CallOptions } from './calls/call.ts';
export type { Client, Failure, Outcome } from './calls/client.ts';
export { createDriver, type Driver, type DriverOptions, type Extension, type StateSnapshot } from './calls/driver.ts';
export { explainError, OperationError } from './calls/errors.ts';
export { MAX_BODY_BYTES } from './http/body.ts';
export { createBrowserHandler } from './http/handler.ts';
export { IdleWatch } from './http/idle.ts';
export {
  type Command,
  defineOperation,
  definePageOperation,
  type Operation,
  type Result,
  tabArgument,
} from './operation/define.ts';
export { inputSchema, type InputSchema } from './operation/schema.ts';
export { driverOperations } from './operations/index.ts';
export type { Session } from './session/session.ts';
export type { Evaluated, EvaluateOptions } from './tab/evaluate.ts';
export type { SharedTab } from './tab/shared-tab.ts';
export type { Tab } from './tab/tab.ts';

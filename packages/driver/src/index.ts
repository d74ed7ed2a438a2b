export {
  decodeText,
  type ErrorCode,
  isTrusted,
  isWithin,
  killTree,
  profilePaths,
  refuseKeys,
  renameFileSync,
  replaceFileSync,
  type Settings,
  storedFile,
  SzkrabokError,
  targetIdOf,
  withLock,
} from '@szkrabok/runtime/admin';
export type { SavedTrail } from './client/trail.ts';
export type { Call, CallOptions } from './client/call.ts';
export type { Client, Failure, Outcome } from './client/client.ts';
export {
  type CodeRunner,
  type Driver,
  type DriverOptions,
  type Extension,
  type Selection,
  type StateSnapshot,
} from './client/driver.ts';
export { explainError, OperationError } from './base/errors.ts';
export { parseArguments } from './client/arguments.ts';
export {
  type Command,
  defineOperation,
  definePageOperation,
  type Operation,
  type Result,
  tabArgument,
} from './client/operation.ts';
export { inputSchema, type InputSchema } from './client/schema.ts';
export { goto } from './action/navigate.ts';
export { untilSettled } from './action/until-settled.ts';
export { lastingLocator } from './client/lasting-locator.ts';
export { PageObject } from './browser/page-object.ts';
export { policedEndpoint } from './browser/policed-endpoint.ts';
export { createDriver } from './create-driver.ts';
export { driverOperations } from './operations/index.ts';
export { runCodeHere } from './operations/run-code.ts';
export type { Bookmark } from './browser/bookmark.ts';
export type { Session } from './browser/session.ts';
export type { Evaluated, EvaluateOptions } from './browser/evaluate.ts';
export type { SharedTab } from './browser/shared-tab.ts';
export type { Tab } from './client/tab.ts';
export type { EndedCall } from './client/activity.ts';
export { ignoreBecause, logFailure, reasonOf, unlessGone } from './base/errors.ts';
export { LATE, untilAborted, within } from './base/waiting.ts';
export { toUrl } from './action/navigate.ts';
export { checkSpecName, type Spec } from './client/spec-file.ts';
export { startRecording } from './record/start.ts';
export { SCRIPTED_INPUT_EVENT } from './browser/channel.ts';
export { FrameScripts, type ScriptContext } from './browser/frame-scripts.ts';
export { isLoopbackName, VIEW_PATH } from './guards/view-address.ts';
export { answerPrompt, attendPrompts, nextPrompt, type ShownPrompt } from './person/prompts.ts';
export { screenAfterPerson } from './person/screen.ts';
export { takeOver } from './person/take-over.ts';

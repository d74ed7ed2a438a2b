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
export { deniedWrite } from './action/conclusion.ts';
export { execute } from './action/execute.ts';
export { beginSubmit, refuseAfterDoubt } from './action/findings.ts';
export { refuseIfLoggedOut } from './action/logged-out.ts';
export { goto, toUrl } from './action/navigate.ts';
export { untilSettled } from './action/settle.ts';
export { Span } from './action/span.ts';
export { type TypedText, typedText } from './action/typed-text.ts';
export { type Budgets, BUDGETS, slowedBudgets } from './base/budgets.ts';
export { capText, CONTENT_CAP, estimateTokens, shorten } from './base/cap.ts';
export {
  explainError,
  hasCode,
  ignoreBecause,
  isClosedError,
  logFailure,
  MissedTarget,
  OperationError,
  orWhen,
  reasonOf,
  retryInNewDocument,
  unlessGone,
} from './base/errors.ts';
export { LATE, until, untilAborted, within } from './base/waiting.ts';
export type { Bookmark } from './browser/bookmark.ts';
export { safeName } from './browser/downloads.ts';
export { closeTabs, isUntouched } from './browser/leftover-tabs.ts';
export type { Member } from './browser/member.ts';
export { policedEndpoint, type ProgramWatcher } from './browser/policed-endpoint.ts';
export type { HeldWrite } from './gate/request-gate.ts';
export { SharedBrowser } from './browser/shared-browser.ts';
export { SharedTab } from './browser/shared-tab.ts';
export { type EndedCall, wordsFor } from './client/activity.ts';
export type { FeedWords } from './client/traits.ts';
export { parseArguments } from './client/arguments.ts';
export { Call, type CallOptions } from './client/call.ts';
export { Client, type Failure, type Outcome } from './client/client.ts';
export {
  type CodeRunner,
  Driver,
  type DriverOptions,
  type DriverParts,
  type Extension,
  type StateSnapshot,
  type ToolSelection,
} from './client/driver.ts';
export type { History, SavedHistory } from './client/history.ts';
export {
  type Arguments,
  defineOperation,
  definePageOperation,
  type Operation,
  tabArgument,
} from './client/operation.ts';
export type { Did, Plan, Submits } from './client/plan.ts';
export { asRef, holdsRef } from './client/refs.ts';
export { type Output, output, OWNER_ONLY, refuseToReplace, saveFile } from './client/save-file.ts';
export { inputSchema } from './client/schema.ts';
export { secretVariables } from './client/secret-values.ts';
export { awaitUnusedCode, mayBeTypedOn, withSecrets } from './client/secrets.ts';
export { Tab } from './client/tab.ts';
export { CHANNEL, SCRIPTED_INPUT_EVENT } from './document/channel.ts';
export { FrameScripts, installScript, type ScriptContext } from './document/frame-scripts.ts';
export { addSession, FrameSessions, isSiteIframe } from './document/frame-sessions.ts';
export { eventsListenedFor } from './document/listeners.ts';
export { PageObject } from './document/page-object.ts';
export { placeOf, worldOf } from './document/places.ts';
export { ask } from './document/watching.ts';
export { type Place, World } from './document/world.ts';
export { HIDDEN, maskAddresses, maskCredentials, maskHeaders, maskPath, replaceTokens } from './guards/credentials.ts';
export { Masker } from './guards/masker.ts';
export { matchesOrigin, type Policy, refusal } from './guards/origins.ts';
export { type Field, fieldsOf, shownFields } from './guards/sent-fields.ts';
export { escapePattern } from './guards/spellings.ts';
export { cookieValue, storedValue } from './guards/stored-logins.ts';
export { isLoopbackName, VIEW_PATH } from './guards/view-address.ts';
export { clickOn, clickPlace, clickReady } from './input/click.ts';
export { DRAG_STEPS, dropFiles } from './input/drag.ts';
export { fillIn, fillPart, selectOptions, setFiles } from './input/element.ts';
export { focusedPlace, insertText, pressKey, typeKeys } from './input/keys.ts';
export { reach, type Ready, ready } from './input/reach.ts';
export { moveToEnd, selectAll, shortcut } from './input/shortcuts.ts';
export { isFieldRole, isItem, isText, type Item, type Line, type LinePart } from './lines/line.ts';
export type { Result, Shown } from './lines/result.ts';
export { cut, plain, prefixOf, quote, shortAddress, withoutRefs, writePart } from './lines/wording.ts';
export { driverOperations, driverPlanners } from './operations/index.ts';
export { cursor, overwrite, target, textValue, urlPattern } from './operations/inputs.ts';
export { showsText } from './operations/wait.ts';
export type { Area } from './page/dom/geometry.ts';
export { ACTION_WATCH } from './page/shared-names.ts';
export { screenAfterPerson } from './person/screen.ts';
export { TabChanges } from './person/tab-changes.ts';
export { takeOver } from './person/take-over.ts';
export { readWithFrames } from './screen/markdown.ts';
export { pagedText } from './screen/pager.ts';
export { pdfTexts } from './screen/pdf.ts';
export { snapshot } from './screen/snapshot.ts';
export { type LastingName, type Naming, type Part, type Query, UNNAMED } from './steps/lasting-name.ts';
export { activeMocks, isMockFor, mockChanges } from './steps/mocks.ts';
export type { Mock } from './steps/step.ts';
export { CODE_VARIABLE, isOneTimeCode } from './steps/one-time-code.ts';
export type { CookieAttributes, Effect, Entry, Gesture, Point, Step, StorageKind, Value, Write } from './steps/step.ts';
export type { Evaluated } from './tab/evaluate.ts';
export { type Dialog, dialogData, type Dialogs, type Emulated, type Picture, type TabFeature } from './tab/features.ts';
export type { TabUser } from './tab/open-tab.ts';
export { SHORTEST_CODE } from './tab/tab-secrets.ts';
export { TimelyStart, TOO_LATE } from './tab/timely-start.ts';
export { lookUp } from './target/by-name.ts';
export { everyMatch } from './target/every-match.ts';
export { readableFrames } from './target/frames.ts';
export { asNamed, hasSelectorSyntax, readingsOf } from './target/named-target.ts';
export { againIfReplaced, allOf, lookFor, matchesOf, resolve } from './target/resolve.ts';
export { parsedJson } from './traffic/answer-body.ts';
export { isWrite, mutationsOf, type PausedRequest } from './traffic/is-write.ts';
export { LOGIN_ADDRESS, LOGOUT_ADDRESS } from './traffic/login-address.ts';
export { shapeOf } from './traffic/polling.ts';
export { isCall } from './traffic/requests.ts';
export { asideOf, isFailed, withoutQuery } from './traffic/writes.ts';
// With a star, so that other packages can add to its interface.
export type * from './steps/action.ts';

export { findBrowser } from './browser/discover.ts';
export { targetIdOf } from './cdp/target-id.ts';
export { explainSettings, type ExplainedSetting, readGuardedKeys, readSettings } from './config/explain.ts';
export { projectFolder, type SettingsOptions } from './config/files.ts';
export { parseOriginPattern } from './config/origin-pattern.ts';
export type { Preset } from './config/presets.ts';
export { loadSettings, type Settings } from './config/settings.ts';
export { isTrusted, refuseKeys, setTrusted } from './config/trust.ts';
export { doctorChecks, type Check } from './manage/doctor.ts';
export type { ErrorCode } from './base/error-code.ts';
export { copyEnvironment, variableName } from './base/environment.ts';
export { describeError, diskFull, SzkrabokError } from './base/error.ts';
export { killTree } from './base/kill-tree.ts';
export { distFile, keeperSocket, takeKeeperLease, takePublicSocket, thisBuild } from './keeper/address.ts';
export { type Handler, type KeeperConnection, serveConnection, Unanswered } from './keeper/connection.ts';
export { findKeepers, reachKeeper } from './keeper/reach.ts';
export { prestartKeeper } from './keeper/start.ts';
export { withLock } from './base/lock.ts';
export { defaultProfile, listProfiles, type ProfileSummary } from './manage/list.ts';
export {
  cleanupProfiles,
  cloneProfile,
  deleteProfile,
  inspectProfile,
  type ProfileDetails,
} from './manage/profiles.ts';
export { isBroadFolder, isWithin } from './profile/broad-folder.ts';
export { dataFolder, profilePaths } from './profile/paths.ts';
export { storedFile } from './base/stored-file.ts';
export { exportState, importState } from './manage/transfer.ts';
export { renameFileSync, replaceFile, replaceFileSync } from './base/replace-file.ts';
export { decodeText, decodeTyped } from './base/text-file.ts';

export type { SettingsOptions } from './config/files.ts';
export type { Preset } from './config/presets.ts';
export { loadSettings, type Settings } from './config/settings.ts';
export { SzkrabokError } from './error.ts';
export { defaultProfile, listProfiles, type ProfileSummary } from './profile/list.ts';
export { dataFolder, profilePaths } from './profile/paths.ts';

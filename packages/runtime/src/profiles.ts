/** For the fixture, which may name the profiles but reads no config. */
export { listProfiles } from './manage/list.ts';

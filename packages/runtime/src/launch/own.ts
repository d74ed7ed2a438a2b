import { isDeepStrictEqual } from 'node:util';
import { warn } from '../base/error.ts';
import { saveCompiled } from '../browser/code-cache.ts';
import { lifetime } from '../browser/lifetime.ts';
import { makePlan, type Request } from '../browser/plan.ts';
import { openLocal } from '../local/open.ts';
import { Recorder } from '../logins/recorder.ts';
import type { ProfileLease } from '../ownership/profile-lease.ts';
import { metaFile, type ReopenedTab, runningFile, type State, stateFile } from '../profile/formats.ts';
import { makePrivateFolder } from '../profile/paths.ts';
import type { Opened } from './opened.ts';
import { reopenTabs } from './reopen-tabs.ts';

/** Node cannot start a process outside its job object: libuv never sets CREATE_BREAKAWAY_FROM_JOB, which a job may also forbid. */
const ENDED_BY_HOST =
  'On Windows, an agent that ends may take with it the browser that it started. ' +
  'To prevent that, the user runs `szkrabok open` in a terminal of their own first.';

/** Starts the browser of a profile whose lease this process holds, and keeps the profile's files up to date. */
export async function own(request: Request, lease: ProfileLease): Promise<Opened> {
  const { profile, keeper } = request;
  const notices: string[] = [];
  const plan = await makePlan(request);
  const meta = await metaFile.recover(profile.meta, notices);
  const state = await stateFile.recover(profile.state, notices);
  const created = meta?.created ?? new Date().toISOString();
  const stamp = (): Promise<void> =>
    metaFile.write(profile.meta, { preset: plan.presetName, created, lastUsed: new Date().toISOString() });

  const started = await (plan.preset.remote
    ? (await import('../remote/open.ts')).openRemote(plan, plan.preset.remote, state, notices)
    : openLocal(plan, state, lease.inherited, notices));
  const { browser, context, cdpEndpoint, headless, sources } = started;
  const facts = {
    cdpEndpoint,
    preset: plan.presetName,
    headless,
    remote: plan.preset.remote !== undefined,
    reopened: [] as ReopenedTab[],
  };
  try {
    if (request.reopenTabs && sources && state) facts.reopened = await reopenTabs(context, sources.tabs, state);
    const { length } = facts.reopened;
    if (length > 0 || (request.tookOver && sources)) {
      const tabs = length > 0 ? ` and reopened ${length} tab${length > 1 ? 's' : ''}` : '';
      notices.push(
        `The browser of profile "${profile.name}" was gone. A new one took over, restored its logins${tabs}.`,
      );
      if (process.platform === 'win32') notices.push(ENDED_BY_HOST);
    }
    makePrivateFolder(profile.folder);
    const running = { ...facts, pid: process.pid };
    await Promise.all([stamp(), runningFile.write(profile.running, running)]);
  } catch (error) {
    await started.stop();
    throw error;
  }

  const warnAll = (message: string): void => {
    (keeper?.warn ?? warn)(message);
    lease.warnHolders(message);
  };
  const recorder = sources && new Recorder(profile.state, sources, warnAll);
  if (recorder) lease.onSave = () => recorder.save();
  const ending = lifetime(started.ended, async (ending) => {
    lease.refuseHolders();
    try {
      const keepTabs = ending === 'lost' || (ending === 'asked' && (lease.isHeld || keeper?.isInUse()));
      if (ending === 'asked') await started.fetchRemoteLogins?.();
      const recorded = await recorder?.stop();
      const lastState = (): State | undefined =>
        recorded && { ...recorded(), ...(!keepTabs && { tabs: [], tabIds: [] }) };
      const saved = lastState();
      // Write before stopping: once the browser has exited, another process may move or remove the profile's folder.
      const [writing] = await Promise.allSettled([
        Promise.all([saved && stateFile.write(profile.state, saved), stamp()]),
      ]);
      saveCompiled();
      const outdated = await started.stop();
      if (writing.status === 'rejected') throw writing.reason;
      const state = saved && { ...saved, ...lastState(), ...outdated };
      if (state && !isDeepStrictEqual(state, saved)) await stateFile.write(profile.state, state);
    } finally {
      await lease.release(ending === 'closed' ? 'closed' : 'lost');
    }
  });
  return {
    ...facts,
    ...ending,
    browser,
    context,
    profile: profile.name,
    owner: true,
    notices,
    lease,
    neverReopened: sources?.tabs.excluded,
  };
}

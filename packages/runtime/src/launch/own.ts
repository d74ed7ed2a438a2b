import { Recorder } from '../logins/recorder.ts';

import type { Lease } from '../ownership/lease.ts';
import { metaFile, runningFile, stateFile } from '../profile/formats.ts';
import { makePrivateFolder } from '../profile/paths.ts';
import type { Launched } from './launched.ts';
import { lifetime, warn } from './lifetime.ts';
import { openLocal } from './local.ts';
import { makePlan, type Request } from './plan.ts';
import { reopenTabs } from './reopen-tabs.ts';

/** Starts the browser of a profile whose lease this process has won, and keeps the profile's files while it runs. */
export async function own(request: Request, lease: Lease): Promise<Launched> {
  const { profile } = request;
  const notices: string[] = [];
  const plan = await makePlan(request);
  const meta = await metaFile.recover(profile.meta, notices);
  const state = await stateFile.recover(profile.state, notices);
  const created = meta?.created ?? new Date().toISOString();
  const stamp = (): Promise<void> =>
    metaFile.write(profile.meta, { preset: plan.presetName, created, lastUsed: new Date().toISOString() });

  const engine = await (plan.preset.remote
    ? (await import('../remote/open.ts')).openRemote(plan, plan.preset.remote, state, notices)
    : openLocal(plan, state, lease.inherited, notices));
  const { browser, context, cdpEndpoint, headless, sources } = engine;
  const facts = {
    cdpEndpoint,
    preset: plan.presetName,
    headless,
    remote: plan.preset.remote !== undefined,
  };
  try {
    const tabs = request.reopenTabs && sources ? (state?.tabs ?? []) : [];
    if (sources) await reopenTabs(context, sources.tabs, tabs);
    if (tabs.length > 0 || (request.tookOver && sources)) {
      const reopened = tabs.length > 0 ? ` and reopened ${tabs.length} tab${tabs.length > 1 ? 's' : ''}` : '';
      notices.push(
        `The browser of profile "${profile.name}" was gone. This process took over, restored its logins${reopened}.`,
      );
    }
    makePrivateFolder(profile.folder);
    await Promise.all([stamp(), runningFile.write(profile.running, { ...facts, pid: process.pid })]);
  } catch (error) {
    await engine.stop();
    throw error;
  }

  const recorder = sources && new Recorder(profile.state, sources, warn);
  if (recorder) lease.onSave = () => recorder.save();
  const ending = lifetime(engine.ended, async (ending) => {
    try {
      // Another client may be about to take over.
      const keepTabs = ending === 'lost' || (ending === 'asked' && lease.hasCallers());
      if (ending === 'asked') await engine.bringHome?.();
      const recorded = await recorder?.stop();
      const outdated = await engine.stop();
      if (recorded)
        await stateFile.write(profile.state, { ...recorded(), ...outdated, ...(!keepTabs && { tabs: [] }) });
      await stamp();
    } finally {
      await lease.release(ending === 'closed' ? 'closed' : 'lost');
    }
  });
  return { ...facts, ...ending, browser, context, profile: profile.name, owner: true, notices };
}

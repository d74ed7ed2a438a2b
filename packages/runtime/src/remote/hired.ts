import { setTimeout as sleep } from 'node:timers/promises';
import { connectOver } from '../browser/connect.ts';
import { proxyOf } from '../browser/options.ts';
import { OpenTabs } from '../cdp/open-tabs.ts';
import { prepareTargets } from '../cdp/targets.ts';
import { SzkrabokError } from '../error.ts';
import { readBuild } from '../identity/build.ts';
import { emulateScreen, presentIdentity, sizeWindow } from '../identity/present.ts';
import type { Engine } from '../launch/engine.ts';
import { warn } from '../launch/lifetime.ts';
import type { Plan } from '../launch/plan.ts';
import { CookieJar } from '../logins/cookie-jar.ts';
import { restoreLogins } from '../logins/restore.ts';
import { StorageJournal } from '../logins/storage-journal.ts';
import type { State } from '../profile/formats.ts';
import { printable, reasonOf } from './address.ts';
import { hireFromGrid } from './grid.ts';
import { changedDatabases, pack } from './luggage.ts';
import { hireFromPlaywrightServer } from './playwright-server.ts';
import { startRelay, type Relay } from './relay.ts';

const COLLECT_MS = 15_000;

function refuseWhatCannotWork({ preset, presetName }: Plan): void {
  const setting = preset.extensions?.length ? '"extensions"' : proxyOf(preset)?.username && 'a proxy with a user name';
  if (!setting) return;
  throw new SzkrabokError(
    'bad_config',
    `Preset "${presetName}" has ${setting}, which cannot work on a remote browser. Use a preset without it.`,
  );
}

async function moveIn(
  relay: Relay,
  plan: Plan,
  state: State | undefined,
  luggage: State,
  notices: string[],
): Promise<Omit<Engine, 'stop'>> {
  const { cdp, cdpEndpoint } = relay;
  const { preset } = plan;
  const tabs = await OpenTabs.watch(cdp);
  const firstTab = tabs.ids[0] ?? (await cdp.send('Target.createTarget', { url: 'about:blank' })).targetId;
  const journal = new StorageJournal(cdp, state?.origins ?? []);
  await prepareTargets(cdp, [
    presentIdentity(cdp, preset, await readBuild(cdp, false)),
    emulateScreen(cdp, preset),
    journal.prepare,
  ]);
  await sizeWindow(cdp, preset, firstTab);
  const connection = await connectOver(await relay.openWire(), false, notices);
  // ChromeDriver's first tab is at "data:,", which no client would take for a blank one.
  for (const page of connection.context.pages()) if (page.url() !== 'about:blank') await page.goto('about:blank');
  await restoreLogins(connection.context, cdp, luggage, notices);
  journal.restart(state?.unflushed ?? []);
  const sources = {
    jar: new CookieJar(cdp, luggage.cookies, undefined),
    journal,
    tabs,
    databases: state?.databases ?? [],
  };
  return { ...connection, cdpEndpoint, sources, headless: plan.headless, ended: relay.closed.then(() => 'lost') };
}

/** A browser from a Playwright server or a Selenium Grid, given the profile's logins and preset. */
export async function openHired(
  plan: Plan,
  remote: string,
  state: State | undefined,
  notices: string[],
): Promise<Engine> {
  refuseWhatCannotWork(plan);
  const luggage = await pack(plan, state);
  const address = remote.slice(remote.indexOf('+') + 1);
  const slot = await (remote.startsWith('grid+') ? hireFromGrid : hireFromPlaywrightServer)(plan, address);
  const stop = async (): Promise<Partial<State>> => {
    slot.wire.close();
    await slot.release();
    return {};
  };
  try {
    const engine = await moveIn(await startRelay(slot.wire), plan, state, luggage, notices);
    const bringHome = async (): Promise<void> => {
      const changed = await Promise.race([
        changedDatabases(engine.context, luggage).catch(() => undefined),
        sleep(COLLECT_MS, undefined, { ref: false }),
      ]);
      if (!changed)
        return warn('The remote browser did not hand back its IndexedDB. Cookies and localStorage are saved.');
      const { journal, databases = [] } = engine.sources ?? {};
      for (const { origin, localStorage, indexedDB = [] } of changed) {
        // Putting the databases in will wipe the origin's localStorage, so that must be whole.
        journal?.record({ origin, clear: true, items: localStorage.map(({ name, value }) => [name, value]) });
        databases.splice(0, Infinity, ...databases.filter((other) => other.origin !== origin), { origin, indexedDB });
      }
    };
    return { ...engine, bringHome, stop };
  } catch (error) {
    await stop();
    throw new SzkrabokError(
      'unreachable',
      `The browser from ${printable(address)} failed while it was being set up: ${reasonOf(error, address)}. Try again.`,
    );
  }
}

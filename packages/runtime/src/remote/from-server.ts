import { isDeepStrictEqual } from 'node:util';
import type { BrowserContext } from 'playwright-core';
import { SzkrabokError, warn } from '../base/error.ts';
import { within } from '../base/within.ts';
import { connectOver } from '../browser/connect.ts';
import { serveEndpoint } from '../browser/endpoint.ts';
import { proxyOf } from '../browser/options.ts';
import type { Plan } from '../browser/plan.ts';
import type { StartedBrowser } from '../browser/started-browser.ts';
import { printable, reasonOf } from '../cdp/address.ts';
import { bestEffort, type Cdp } from '../cdp/client.ts';
import { OpenTabs } from '../cdp/open-tabs.ts';
import { prepareTargets } from '../cdp/targets.ts';
import { readBuild } from '../identity/build.ts';
import { emulateScreen, presentIdentity, presentInSessions, sizeWindow } from '../identity/present.ts';
import { CookieJar } from '../logins/cookie-jar.ts';
import { restoreLogins } from '../logins/restore.ts';
import { StorageJournal } from '../logins/storage-journal.ts';
import type { State } from '../profile/formats.ts';
import { requestFromGrid } from './grid.ts';
import { requestFromPlaywrightServer } from './playwright-server.ts';
import { portableLogins, readDatabases } from './portable-logins.ts';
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

/** Returns a function that adds to `due` each origin whose IndexedDB has changed in the remote browser since this call. */
async function followDatabases(
  context: BrowserContext,
  cdp: Cdp,
  sent: State,
  due: State['databases'],
): Promise<() => Promise<void>> {
  const origins = new Set(sent.databases.map(({ origin }) => origin));
  const before = origins.size > 0 ? await readDatabases(cdp, origins) : undefined;
  context.on('framenavigated', (frame) => /^https?:/.test(frame.url()) && origins.add(new URL(frame.url()).origin));
  return async () => {
    // Chromium makes a hidden page only while it has a tab.
    const opening = context.pages()[0] ?? context.newPage();
    const reading = Promise.resolve(opening)
      .then(() => readDatabases(cdp, origins))
      .catch(bestEffort);
    const now = await within(COLLECT_MS, reading);
    if (!now) return warn('The remote browser did not hand back its IndexedDB. Cookies and localStorage are saved.');
    for (const [origin, indexedDB] of now) {
      if (isDeepStrictEqual(indexedDB, before?.get(origin) ?? [])) continue;
      const entry = due.find((each) => each.origin === origin);
      if (entry) entry.indexedDB = indexedDB;
      else due.push({ origin, indexedDB });
    }
  };
}

async function prepare(
  relay: Relay,
  plan: Plan,
  state: State | undefined,
  logins: State,
  notices: string[],
): Promise<Omit<StartedBrowser, 'stop'>> {
  const { cdp } = relay;
  const { preset } = plan;
  const tabs = await OpenTabs.watch(cdp);
  const firstTab = tabs.ids[0] ?? (await cdp.send('Target.createTarget', { url: 'about:blank' })).targetId;
  const journal = new StorageJournal(cdp, state?.origins ?? []);
  const build = await readBuild(cdp, false);
  await prepareTargets(cdp, [presentIdentity(cdp, preset, build), emulateScreen(cdp, preset), journal.prepare]);
  await sizeWindow(cdp, preset, firstTab);
  const connection = await connectOver(await relay.openWire(), {}, notices);
  presentInSessions(connection.context, preset, build);
  // ChromeDriver's first tab is at "data:,", which no client would take for a blank one.
  for (const page of connection.context.pages()) if (page.url() !== 'about:blank') await page.goto('about:blank');
  await restoreLogins(cdp, logins, notices);
  journal.restart(state?.unflushed ?? []);
  const sources = {
    jar: new CookieJar(cdp, logins.cookies, undefined),
    journal,
    tabs,
    databases: state?.databases ?? [],
  };
  return {
    ...connection,
    cdpEndpoint: await serveEndpoint(relay, preset, build),
    sources,
    fetchRemoteLogins: await followDatabases(connection.context, cdp, logins, sources.databases),
    headless: plan.headless,
    ended: relay.closed.then(() => 'lost'),
  };
}

/** A browser from a Playwright server or a Selenium Grid, given the profile's logins and preset. */
export async function openFromServer(
  plan: Plan,
  remote: string,
  state: State | undefined,
  notices: string[],
): Promise<StartedBrowser> {
  refuseWhatCannotWork(plan);
  const logins = await portableLogins(plan, state);
  const address = remote.slice(remote.indexOf('+') + 1);
  const slot = await (remote.startsWith('grid+') ? requestFromGrid : requestFromPlaywrightServer)(plan, address);
  const stop = async (): Promise<Partial<State>> => {
    slot.wire.close();
    await slot.release();
    return {};
  };
  try {
    return { ...(await prepare(await startRelay(slot.wire), plan, state, logins, notices)), stop };
  } catch (error) {
    await stop();
    throw new SzkrabokError(
      'unreachable',
      `The browser from ${printable(address)} failed while it was being set up: ${reasonOf(error, address)}. Try again.`,
    );
  }
}

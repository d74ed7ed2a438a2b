import { SzkrabokError } from '../error.ts';
import { attach, unmetWishes } from './attach.ts';
import { openClone, sweepClones } from './clone.ts';
import type { Launched, LaunchOptions } from './launched.ts';
import { warn } from './lifetime.ts';
import { joinOwner, open } from './open.ts';
import { readRequest, type Request } from './plan.ts';
import { closeOnSignals } from './signals.ts';

interface Entry {
  launched: Promise<Launched>;
  closing: boolean;
}

/** By profile folder. A clone has a key that nobody else can ask for. */
const pool = new Map<string | symbol, Entry>();
const lost = new Set<string | symbol>();

function enter(key: string | symbol, opening: Promise<Launched>): Entry {
  const entry: Entry = {
    closing: false,
    launched: opening.then((launched) => ({
      ...launched,
      closed: launched.closed.then((ending) => {
        pool.delete(key);
        if (ending === 'lost' && typeof key === 'string') lost.add(key);
        return ending;
      }),
      async close() {
        entry.closing = true;
        await launched.close();
      },
    })),
  };
  entry.launched.then(
    () => lost.delete(key),
    () => pool.delete(key),
  );
  pool.set(key, entry);
  return entry;
}

/** A process that was handed a browser, as a spec under `browser_run_test` is, must not start a second one. */
async function joinHandedBrowser(request: Request, cdpEndpoint: string, named: boolean): Promise<Launched> {
  if (!named)
    return attach(request, { cdpEndpoint, preset: 'default', headless: request.headless ?? true, remote: false });
  const joined = await joinOwner(request);
  if (joined) return joined;
  const fix = 'Leave out the profile to use that browser, or unset the variable.';
  throw new SzkrabokError(
    'usage',
    `Profile "${request.profile.name}" is not open, and no browser is started while SZKRABOK_CDP_ENDPOINT is set. ${fix}`,
  );
}

/** A script that never looks at `notices` would otherwise not hear of them. */
function printUnlessRead(launched: Launched, fresh: string[]): void {
  if (fresh.length === 0) return;
  const { notices } = launched;
  const printing = setImmediate(() => fresh.forEach(warn));
  const get = (): string[] => {
    clearImmediate(printing);
    return notices;
  };
  Object.defineProperty(launched, 'notices', { get, configurable: true, enumerable: true });
}

/**
 * Opens a profile's browser, or attaches to it if any process has it open. Within a process, every call for one
 * profile gives the same object until that is closed.
 * @example
 * const { context, close } = await launch({ profile: 'work' });
 * await (await context.newPage()).goto('https://example.com');
 * await close();
 */
export async function launch(options: LaunchOptions = {}): Promise<Launched> {
  const request = readRequest(options);
  closeOnSignals(() => Promise.allSettled([...pool.values()].map(async ({ launched }) => (await launched).close())));
  const handed = request.env.SZKRABOK_CDP_ENDPOINT;
  const cloning = options.reuse === false && !handed;
  const key = cloning ? Symbol() : request.profile.folder;
  let entry = pool.get(key);
  const first = !entry;
  if (!entry) {
    const tookOver = lost.has(key);
    const opening = handed
      ? joinHandedBrowser(request, handed, options.profile !== undefined && options.reuse !== false)
      : sweepClones(request.profile.data).then(() =>
          cloning ? openClone(request) : open({ ...request, tookOver, reopenTabs: request.reopenTabs ?? tookOver }),
        );
    entry = enter(key, opening);
  }
  const launched = await entry.launched;
  if (!first && (entry.closing || !launched.browser.isConnected())) {
    await launched.closed;
    return launch(options);
  }
  const timeout = request.presets[launched.preset]?.timeout;
  if (first && timeout !== undefined) launched.context.setDefaultTimeout(timeout);
  const unmet = unmetWishes(request, launched).filter((notice) => !launched.notices.includes(notice));
  launched.notices.push(...unmet);
  printUnlessRead(launched, first ? [...launched.notices] : unmet);
  return launched;
}

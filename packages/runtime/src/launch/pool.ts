import { diskFull, SzkrabokError, warn } from '../base/error.ts';
import type { Launched, LaunchOptions } from '../browser/launched.ts';
import { type KeeperHooks, readRequest, type Request } from '../browser/plan.ts';
import { sweepClones } from '../local/clone.ts';
import { attach, ignoredOptions } from './attach.ts';
import { joinOwner, openClone, openHere, openInKeeper } from './open.ts';
import type { Opened } from './opened.ts';
import { closeOnSignals } from './signals.ts';

interface Entry {
  launched: Promise<Opened>;
  closing: boolean;
}

/** Keyed by profile folder. A clone gets a unique symbol, so that it is never shared. */
const pool = new Map<string | symbol, Entry>();
const lost = new Set<string | symbol>();

function enter(key: string | symbol, opening: Promise<Opened>): Entry {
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

/** A process that was given SZKRABOK_CDP_ENDPOINT, such as a spec under `browser_run_test`, must not start a browser. */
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

/** Prints new notices to stderr, unless the caller reads `notices` at once. */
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

/** The pool's browser for a request, and whether this call is the one that opened it. */
async function fromPool(
  request: Request,
  options: LaunchOptions,
  open: (request: Request, options: LaunchOptions) => Promise<Opened>,
): Promise<{ launched: Opened; first: boolean }> {
  closeOnSignals(() => Promise.allSettled([...pool.values()].map(async ({ launched }) => (await launched).close())));
  const handed = request.env.SZKRABOK_CDP_ENDPOINT;
  const cloning = options.reuse === false && !handed;
  const key = cloning ? Symbol() : request.profile.folder;

  let entry = pool.get(key);
  const first = !entry;
  if (!entry) {
    const tookOver = request.tookOver || lost.has(key);
    const opening = handed
      ? joinHandedBrowser(request, handed, options.profile !== undefined && options.reuse !== false)
      : sweepClones(request.profile.data).then(() =>
          cloning
            ? openClone(request)
            : open({ ...request, tookOver, reopenTabs: request.reopenTabs ?? tookOver }, options),
        );
    entry = enter(
      key,
      opening.catch((error: unknown) => Promise.reject(diskFull(error) ?? error)),
    );
  }
  const launched = await entry.launched;
  if (!first && (entry.closing || !launched.browser.isConnected())) {
    await launched.closed;
    return fromPool(request, options, open);
  }
  const timeout = request.presets[launched.preset]?.timeout;
  if (first && timeout !== undefined) launched.context.setDefaultTimeout(timeout);
  return { launched, first };
}

/**
 * Opens a profile's browser, or attaches to it if it is open, and holds it open until `close()` or the end of this
 * process. Within a process, every call for one profile gives the same object until that is closed.
 * @example
 * const { context, close } = await launch({ profile: 'work' });
 * await (await context.newPage()).goto('https://example.com');
 * await close();
 */
export async function launch(options: LaunchOptions = {}): Promise<Launched> {
  const request = readRequest(options);
  const { launched, first } = await fromPool(request, options, openInKeeper);
  const ignored = ignoredOptions(request, launched).filter((notice) => !launched.notices.includes(notice));
  launched.notices.push(...ignored);
  printUnlessRead(launched, first ? [...launched.notices] : ignored);
  return launched;
}

/** As `launch()`, for a keeper: a browser that has to be started belongs to this process, and ends with `close()`. */
export async function launchHere(
  options: LaunchOptions & Pick<Request, 'tookOver'>,
  keeper?: KeeperHooks,
): Promise<Opened> {
  return (await fromPool({ ...readRequest(options), tookOver: options.tookOver, keeper }, options, openHere)).launched;
}

/** Notices about the `options` that a running browser does not satisfy. */
export const optionsIgnoredBy = (running: Parameters<typeof ignoredOptions>[1], options: LaunchOptions): string[] =>
  ignoredOptions(readRequest(options), running);

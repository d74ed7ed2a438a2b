import { connectTo } from '../browser/connect.ts';
import type { Launched } from '../browser/launched.ts';
import { lifetime } from '../browser/lifetime.ts';
import type { Request } from '../browser/plan.ts';
import type { Ending, OwnerConnection } from '../ownership/owner-connection.ts';
import type { Running } from '../profile/formats.ts';
import { home } from '../profile/paths.ts';
import { otherProfilesNotice } from '../profile/standard-folders.ts';
import type { Opened } from './opened.ts';

/** How long to wait, after the browser disconnects, for the owner to report the reason. */
const OWNER_REPORT_MS = 5000;

/**
 * Attaches to a browser that another process owns. Without `ownerConnection`, only its endpoint is known. `owner` is true if the
 * browser was started for this process.
 */
export async function attach(
  { profile }: Request,
  running: Omit<Running, 'pid'>,
  ownerConnection?: OwnerConnection,
  owner = false,
): Promise<Opened> {
  const notices: string[] = [];
  const { cdpEndpoint, preset, headless, remote, reopened } = running;
  let end: (ending: Ending | 'asked') => void = () => {};
  const ended = new Promise<Ending | 'asked'>((resolve) => (end = resolve));
  const onDetach = (): void => end('asked');
  const { browser, context } = await connectTo(cdpEndpoint, notices, { downloads: owner, onDetach });
  void ownerConnection?.ended.then(end);
  browser.once('disconnected', () => setTimeout(end, ownerConnection ? OWNER_REPORT_MS : 0, 'lost').unref());
  const ending = lifetime(ended, async (ending) => {
    try {
      if (ending === 'asked') await ownerConnection?.leave();
    } finally {
      ownerConnection?.disconnect();
      await browser.close();
    }
  });
  const facts = { cdpEndpoint, preset, headless, remote, reopened, owner, notices };
  return { ...ending, ...facts, browser, context, profile: profile.name };
}

/** Notices about options that a running browser ignored, and about profiles in another data folder. */
export function ignoredOptions(
  request: Request,
  running: Pick<Launched, 'profile' | 'preset' | 'headless' | 'remote'>,
): string[] {
  const mode = (headless: boolean): string => (headless ? 'headless' : 'headed');
  const differences = [
    request.preset !== undefined &&
      request.preset !== running.preset &&
      `with preset "${running.preset}", not "${request.preset}"`,
    request.headless === !running.headless &&
      !running.remote &&
      `${mode(running.headless)}, not ${mode(!running.headless)}`,
    request.remote !== undefined && !running.remote && 'on this machine, not on the remote browser',
  ].filter(Boolean);
  const elsewhere = home(request.env) || home(process.env) ? [] : [otherProfilesNotice() ?? []].flat();
  if (differences.length === 0) return elsewhere;
  const fix = `To change that, close it first (szkrabok close --profile ${running.profile}).`;
  return [`Profile "${running.profile}" is already running ${differences.join(', and ')}. ${fix}`, ...elsewhere];
}

import { connectTo } from '../browser/connect.ts';
import type { Ending, OwnerLine } from '../ownership/owner-line.ts';
import type { Running } from '../profile/formats.ts';
import type { Launched } from './launched.ts';
import { lifetime } from './lifetime.ts';
import type { Request } from './plan.ts';

/** How long the owner has to say why the browser went. */
const LAST_WORD_MS = 5000;

/** Joins a browser that another process owns. Without `line`, all that is known of it is its endpoint. */
export async function attach({ profile }: Request, running: Omit<Running, 'pid'>, line?: OwnerLine): Promise<Launched> {
  const notices: string[] = [];
  const { cdpEndpoint, preset, headless, remote } = running;
  const { browser, context } = await connectTo(cdpEndpoint, notices);
  const ended = new Promise<Ending>((resolve) => {
    void line?.ended.then(resolve);
    browser.once('disconnected', () => setTimeout(resolve, line ? LAST_WORD_MS : 0, 'lost').unref());
  });
  const ending = lifetime(ended, async (ending) => {
    if (ending === 'asked') await line?.save();
    await browser.close();
    line?.hangUp();
  });
  return {
    ...ending,
    browser,
    context,
    cdpEndpoint,
    preset,
    headless,
    remote,
    profile: profile.name,
    owner: false,
    notices,
  };
}

/** What a caller asked for and did not get, because the browser was running already. */
export function unmetWishes(request: Request, running: Launched): string[] {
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
  if (differences.length === 0) return [];
  const fix = `To change that, close it first (szkrabok close --profile ${running.profile}).`;
  return [`Profile "${running.profile}" is already running ${differences.join(', and ')}. ${fix}`];
}

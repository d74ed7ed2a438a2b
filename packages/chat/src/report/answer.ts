import { setTimeout as sleep } from 'node:timers/promises';
import { ChatError, codeOf } from '../format/error.ts';
import type { Sight } from '../page/look.ts';
import type { Guard } from '../state/guard.ts';
import type { Flight, Thread } from '../state/schema.ts';
import { answerIn, showsThread } from './exchange.ts';
import { Progress } from './progress.ts';
import { POLL_MS, type SiteTab } from './site-tab.ts';

/** A prompt that an idle site has left without an answer for this long will get none. */
const UNANSWERED_MS = 300_000;
const ASTRAY_MS = 10_000;
const NOTE_MS = 5000;

export interface Awaited {
  tab: SiteTab;
  guard: Pick<Guard, 'sent' | 'answered' | 'release'>;
  flight: Flight;
  thread: Thread;
}

/** Waits until the answer has ended, stores it, lifts the guard, and gives it as Markdown. */
export async function awaitAnswer(awaited: Awaited, timeoutS: number, note: (text: string) => void): Promise<string> {
  const { tab, guard, flight } = awaited;
  let { thread } = awaited;
  const started = performance.now();
  const progress = new Progress(tab.site.quietMs, started);
  const last = { onThread: started, noted: started };
  for (; ; await sleep(POLL_MS)) {
    const now = performance.now();
    const late = now - started >= timeoutS * 1000;
    // A page may be too busy drawing a long answer to be looked at.
    const sight = await tab.look(flight).catch(unless('timeout'));
    if (!sight && late) return timedOut(awaited, timeoutS, true);
    if (!sight) continue;
    const onThread = showsThread(sight, thread, flight);
    const content = onThread ? contentOf(sight, flight) : '';
    if (onThread) last.onThread = now;
    if (onThread && sight.url !== thread.URL) await guard.sent(flight, (thread = { ...thread, URL: sight.url }).URL);

    const stage = progress.see(sight, content, now, performance.now());
    if (stage === 'failed' && !content) {
      await guard.release(flight);
      throw unanswered(sight);
    }
    const text = stage === 'ended' || stage === 'failed' ? await collect(awaited, sight) : undefined;
    if (text !== undefined) {
      if (stage === 'failed') throw cutShort(sight, text);
      if (!sight.remembers) note('The page was loaded anew meanwhile, so this is what the site kept of the answer.');
      return text;
    }

    if (now - last.onThread > ASTRAY_MS)
      throw new ChatError(
        'failed',
        `The chat's tab has moved to ${sight.url}. Run \`szkrabok chat wait\` to go back for the answer.`,
      );
    if (late) return timedOut(awaited, timeoutS, stage !== 'idle');
    if (now - last.noted >= NOTE_MS) {
      last.noted = now;
      note(`${content ? 'The answer is coming in' : 'No answer yet'} (${Math.round((now - started) / 1000)} s).`);
    }
  }
}

/** Reads and stores the answer in `sight`. Returns undefined if it changed or was re-rendered during the read. */
async function collect({ tab, guard, flight }: Awaited, sight: Sight): Promise<string | undefined> {
  const text = await tab.markdownOf(answerIn(sight, flight)).catch(unless('not_found', 'dead_ref'));
  const again = await tab.look(flight);
  if (text === undefined || again.busy || contentOf(again, flight) !== contentOf(sight, flight)) return undefined;
  return guard.answered(flight, { text, url: again.url, lastReply: again.replies.at(-1)?.digest });
}

function contentOf(sight: Sight, flight: Flight): string {
  return answerIn(sight, flight)
    .map(({ nth, digest }) => `${nth}:${digest}`)
    .join();
}

/** A catch handler that ignores these transient error codes and rethrows the rest. */
function unless(...codes: unknown[]): (error: unknown) => undefined {
  return (error) => {
    if (!codes.includes(codeOf(error))) throw error;
  };
}

export function unanswered({ failure }: Sight): ChatError {
  return new ChatError(
    'unanswered',
    `The site's request for an answer failed (${failure}). The chat is free: send again.`,
  );
}

function cutShort({ failure }: Sight, answer: string): ChatError {
  const problem = `The answer was cut short (${failure}). The chat is free. For what came: szkrabok chat latest`;
  return Object.assign(new ChatError('cut_short', problem), { data: { answer } });
}

async function timedOut({ tab, guard, flight }: Awaited, timeoutS: number, underWay: boolean): Promise<never> {
  const choices = 'Go on with `szkrabok chat wait`, or give it up with `szkrabok chat wait --abandon`.';
  if (underWay) throw new ChatError('timeout', `The answer has not ended after ${timeoutS} s. ${choices}`);
  const problem = `The site shows no answer that matches ${tab.site.reply} (see: szkrabok chat check).`;
  if (Date.now() - Date.parse(flight.AT) < UNANSWERED_MS) throw new ChatError('timeout', `${problem} ${choices}`);
  await guard.release(flight);
  throw new ChatError('unanswered', `${problem} The prompt is given up, and the chat is free for another.`);
}

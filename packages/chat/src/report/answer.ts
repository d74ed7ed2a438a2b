import { setTimeout as sleep } from 'node:timers/promises';
import { ChatError, codeOf } from '../format/error.ts';
import type { Sight } from '../page/look.ts';
import type { Guard } from '../state/guard.ts';
import type { Flight, Thread } from '../state/schema.ts';
import { answerIn, showsThread } from './exchange.ts';
import { POLL_MS, type SiteTab } from './site-tab.ts';

/** How long an answer must stand still: after the site has shown that it is no longer busy, and with no such sign. */
const QUIET_MS = { signalled: 1000, unsignalled: 5000 };
/** A request may stay open for reasons of its own, so it excuses no longer a pause than this. */
const OPEN_STREAM_MS = 60_000;
/** A prompt that an idle site has left without an answer for this long will get none. */
const UNANSWERED_MS = 300_000;
const ASTRAY_MS = 10_000;
const PROGRESS_MS = 5000;

export interface Awaited {
  tab: SiteTab;
  guard: Guard;
  flight: Flight;
  thread: Thread;
}

/** Waits until the answer has ended, stores it, lifts the guard, and gives it as Markdown. */
export async function awaitAnswer(awaited: Awaited, timeoutS: number, note: (text: string) => void): Promise<string> {
  const { tab, guard, flight } = awaited;
  let { thread } = awaited;
  const started = performance.now();
  const last = { changed: started, worked: -Infinity, onThread: started, noted: started, content: '' };
  for (; ; await sleep(POLL_MS)) {
    const now = performance.now();
    const sight = await tab.look(flight);
    const onThread = showsThread(sight, thread, flight);
    const content = onThread ? contentOf(sight, flight) : '';
    if (onThread) last.onThread = now;
    if (onThread && sight.url !== thread.URL) await guard.sent(flight, (thread = { ...thread, URL: sight.url }).URL);
    if (content !== last.content) Object.assign(last, { content, changed: performance.now() });
    const working = sight.busy || (sight.streaming && now - last.changed < OPEN_STREAM_MS);
    if (working) last.worked = performance.now();

    const quietMs = tab.site.quietMs ?? (sight.wasBusy ? QUIET_MS.signalled : QUIET_MS.unsignalled);
    const sinceWorkMs = tab.site.busy ? quietMs : Math.min(quietMs, QUIET_MS.signalled);
    if (content && !working && now - last.changed >= quietMs && now - last.worked >= sinceWorkMs) {
      const text = await tab.markdownOf(answerIn(sight, flight)).catch(redrawn);
      const again = await tab.look(flight);
      if (text !== undefined && !again.busy && contentOf(again, flight) === content)
        return guard.answered(flight, { text, url: again.url, lastReply: again.replies.at(-1)?.digest });
    }

    if (now - last.onThread > ASTRAY_MS)
      throw new ChatError(
        'failed',
        `The chat's tab has moved to ${sight.url}. Run \`szkrabok chat wait\` to go back for the answer.`,
      );
    if (now - started >= timeoutS * 1000) return timedOut(awaited, timeoutS, Boolean(content) || working);
    if (now - last.noted >= PROGRESS_MS) {
      last.noted = now;
      note(`${content ? 'The answer is coming in' : 'No answer yet'} (${Math.round((now - started) / 1000)} s).`);
    }
  }
}

function contentOf(sight: Sight, flight: Flight): string {
  return answerIn(sight, flight)
    .map(({ nth, digest }) => `${nth}:${digest}`)
    .join();
}

/** A reply that is drawn anew just as it is read is read again. */
function redrawn(error: unknown): undefined {
  if (codeOf(error) !== 'not_found' && codeOf(error) !== 'dead_ref') throw error;
}

async function timedOut({ tab, guard, flight }: Awaited, timeoutS: number, underWay: boolean): Promise<never> {
  const choices = 'Go on with `szkrabok chat wait`, or give it up with `szkrabok chat wait --abandon`.';
  if (underWay) throw new ChatError('timeout', `The answer has not ended after ${timeoutS} s. ${choices}`);
  const problem = `The site shows no answer that matches ${tab.site.reply} (see: szkrabok chat check).`;
  if (Date.now() - Date.parse(flight.AT) < UNANSWERED_MS) throw new ChatError('timeout', `${problem} ${choices}`);
  await guard.release(flight);
  throw new ChatError('unanswered', `${problem} The prompt is given up, and the chat is free for another.`);
}

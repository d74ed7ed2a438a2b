import { randomUUID } from 'node:crypto';
import { ChatError, codeOf } from '../format/error.ts';
import type { Sight } from '../page/look.ts';
import type { Guard } from '../state/guard.ts';
import type { Flight } from '../state/schema.ts';
import { unanswered } from './answer.ts';
import { answerIn, draftOf, tailOf, wasTaken } from './exchange.ts';
import type { SiteTab } from './site-tab.ts';

/** How long a page gets to react. */
const REACTION_MS = 5000;
/** The longer limit that applies while the site is busy or a request that may carry the prompt is open. */
const SLOW_REACTION_MS = 60_000;
const SETTLE_MS = 1000;
const CHECK = 'See: szkrabok chat check';

/** Puts a prompt into the page, sends it, and returns once the page shows that the site took it. */
export async function deliver(tab: SiteTab, guard: Guard, text: string): Promise<Flight> {
  refuseUnready(await tab.watch(({ busy }) => !busy, SETTLE_MS), tab, text);
  const named = { ID: randomUUID(), TEXT: text };
  const before = await tab.look(named, { begin: true });
  const flight: Flight = {
    ...named,
    PHASE: 'sending',
    AT: new Date().toISOString(),
    REPLIES: tailOf(before.replies),
    PROMPTS: tailOf(before.prompts),
    ECHOES: before.echoes,
  };
  await guard.begin(flight, before.url);
  let composed = false;
  try {
    await compose(tab, flight);
    composed = true;
    await tab.submit();
  } catch (error) {
    // If the browser is unreachable, keep the in-flight record so that `chat wait` can resolve it.
    if (codeOf(error) === 'unreachable') throw error;
    const sight = await tab.watch((sight) => wasTaken(sight, flight), SETTLE_MS, flight);
    if (!wasTaken(sight, flight)) {
      await guard.release(flight);
      throw error;
    }
    await guard.sent(flight, sight.url);
    if (composed) return flight;
    throw new ChatError(
      'failed',
      'The site sent the text as it was pasted, perhaps only part of it. Look at the tab, or run: szkrabok chat wait',
    );
  }
  const sight = await reaction(tab, flight);
  if (sight.failure) await refuseFailed(tab, guard, flight);
  if (wasTaken(sight, flight)) return guard.sent(flight, sight.url).then(() => flight);
  if (sight.draft !== draftOf(text) || sight.busy || sight.streaming)
    throw new ChatError(
      'unconfirmed',
      'The page does not show that the site took the prompt. Run `szkrabok chat wait` to find out.',
    );
  await guard.release(flight);
  const how = tab.site.send ? `a click on ${tab.site.send}` : 'Enter (if it has a button for that, set `send`)';
  throw new ChatError('not_sent', `The site did not take the prompt: it is still in the input after ${how}. ${CHECK}`);
}

/** Waits until the page shows that the site took the prompt, or the time is up. Returns the page's state. */
export async function reaction(tab: SiteTab, flight: Flight): Promise<Sight> {
  const sight = await tab.watch((sight) => wasTaken(sight, flight), REACTION_MS, flight);
  const decided = (sight: Sight): boolean => wasTaken(sight, flight) || !(sight.busy || sight.streaming);
  if (decided(sight)) return sight;
  await tab.watch(decided, SLOW_REACTION_MS, flight);
  return tab.watch((sight) => wasTaken(sight, flight), SETTLE_MS, flight);
}

/** A page shows the prompt even if its request failed. Throws unless the site retries or answers soon. */
async function refuseFailed(tab: SiteTab, guard: Guard, flight: Flight): Promise<void> {
  const goesOn = (sight: Sight): boolean => !sight.failure || sight.busy || answerIn(sight, flight).length > 0;
  const sight = await tab.watch(goesOn, tab.site.quietMs ?? REACTION_MS, flight);
  if (goesOn(sight)) return;
  await guard.release(flight);
  throw unanswered(sight);
}

export function noInput(sight: Sight, tab: SiteTab): ChatError {
  const advice = `Log in there if the site asks for it (szkrabok open --url ${tab.site.url}), or correct \`input\`.`;
  return new ChatError('not_found', `Nothing visible matches ${tab.site.input} at ${sight.url}. ${advice} ${CHECK}`);
}

function refuseUnready(sight: Sight, tab: SiteTab, text: string): void {
  if (sight.inputs === 0) throw noInput(sight, tab);
  if (sight.inputs > 1)
    throw new ChatError(
      'bad_config',
      `${sight.inputs} elements match the input ${tab.site.input}. Narrow it to one. ${CHECK}`,
    );
  if (sight.busy)
    throw new ChatError(
      'in_flight',
      `The site is still answering an earlier prompt. Send again when it has finished. ${CHECK}`,
    );
  if (sight.singleLine && text.includes('\n'))
    throw new ChatError('not_sent', "The site's input holds one line, and the prompt has several. Join them.");
}

async function compose(tab: SiteTab, flight: Flight): Promise<void> {
  await tab.fill(flight.TEXT);
  const draft = draftOf(flight.TEXT);
  const ready = (sight: Sight): boolean => sight.draft === draft && (!tab.site.send || sight.canSend);
  const sight = await tab.watch(ready, REACTION_MS, flight);
  if (sight.draft !== draft)
    throw new ChatError(
      'not_sent',
      'The input did not keep the whole text, so nothing was sent. The site may limit its length.',
    );
  if (!ready(sight)) {
    const problem = sight.sends === 1 ? 'stays disabled' : `matches ${sight.sends} visible elements`;
    throw new ChatError('not_sent', `The send button ${tab.site.send} ${problem}, so nothing was sent. ${CHECK}`);
  }
  await tab.look(flight, { watchStreams: true });
}

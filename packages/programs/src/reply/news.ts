/** What is new on screen to a client. */
import {
  Call,
  Client,
  ignoreBecause,
  type Line,
  type Result,
  SharedTab,
  Span,
  withoutRefs,
  writePart,
} from '@szkrabok/driver';
import { Browsing } from '../run/browsing.ts';
import { choose } from '../screen/brief.ts';
import { withFewRefs, writeLean, writeScreen } from '../screen/lean.ts';

/** In characters. After a write, the job is often done. */
const ROOM = { usual: 1_000, afterWrite: 300 };

/** The lines of the last screen that each client was shown, and its address. */
const lastShown = new WeakMap<Client, { url: string; lines: Set<string> }>();

const keyOf = (line: Line): string => withoutRefs(line.parts.map((part) => writePart(part)).join(' '));

/** A screen that was asked for, without the menus that the client has been shown. */
export function present(client: Client, result: Result): string[] {
  const { url, title = '' } = result.data as { url: string; title?: string };
  const all = withFewRefs(result.shown?.lines ?? []);
  const { lines } = client.screens.fold(url, all, Date.now(), false);
  client.screens.remember(url, title, all);
  lastShown.set(client, { url, lines: new Set(all.map(keyOf)) });
  return writeScreen(result, lines);
}

function briefly(client: Client, result: Result, room: number): string[] {
  const { shown } = result;
  if (!shown) return writeScreen(result);
  // A difference has no title.
  const { url, title, cursor: rest } = result.data as { url: string; title?: string; cursor?: string };
  const last = lastShown.get(client);
  const known = title !== undefined && last?.url === url ? last.lines : new Set<string>();
  const all = withFewRefs(shown.lines);
  const fresh = all.filter((line) => !known.has(keyOf(line)));
  const { chosen, others } = choose(
    title === undefined ? fresh : client.screens.fold(url, fresh, Date.now(), false).lines,
    room,
  );
  if (title !== undefined) {
    client.screens.remember(url, title, chosen);
    // A line that has left the screen is news when it comes back.
    const stayed = all.map(keyOf).filter((key) => known.has(key));
    lastShown.set(client, { url, lines: new Set([...stayed, ...chosen.map(keyOf)]) });
  }
  const more = { text: '', shown: { ...shown, heading: [], lines: others }, data: { snapshot: '', cursor: rest } };
  const cursor =
    others.length > 0 ? client.cursors.add(async () => ({ ...more, text: writeScreen(more).join('\n') })) : rest;
  const footer = [fresh.length < all.length && 'the rest is as before', cursor && `more: cursor ${cursor}`]
    .filter(Boolean)
    .join('; ');
  return [...shown.heading, ...writeLean(chosen), ...(footer ? [`(${footer})`] : [])];
}

/** The words of the page's own dialog, if one is open. It may be asking whether to do what the program takes for done. */
export async function dialogIn({ call }: Browsing, tab: SharedTab): Promise<string | undefined> {
  if (tab.dialog || tab.traffic.navigation) return undefined;
  const reading = tab.inTurn(call.signal, async () => {
    const world = await tab.world();
    return (await world.call('hasDialog')) ? tab.browser.masker.text(await world.call('readText')) : undefined;
  });
  return reading.catch(ignoreBecause('the page cannot be read now'));
}

/** What the program's actions have changed. After a failure it is the screen, from which the next program has to start. */
export async function newsOf({ call, span }: Browsing, after: 'failure' | 'write' | 'action'): Promise<string[]> {
  const reader = new Call(call.client, { profile: await call.profile() }, { ...call.options, batched: true });
  const result = await ((after !== 'failure' && span) || new Span(reader)).outcome(reader);
  return result ? briefly(call.client, result, after === 'write' ? ROOM.afterWrite : ROOM.usual) : [];
}

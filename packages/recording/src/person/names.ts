/** Has Playwright confirm the names that the recorder's script gives, and keeps the corrections. */
import { isDeepStrictEqual } from 'node:util';
import {
  BUDGETS,
  CHANNEL,
  ignoreBecause,
  LATE,
  type Naming,
  type SharedTab,
  within,
  type World,
  worldOf,
} from '@szkrabok/driver';
import { confirmed } from '../history/confirm.ts';
import type { Message } from '../page/person/messages.ts';
import type { RecordedDocument } from './document.ts';

type Named = Extract<Message, { type: 'named' }>;

/** These count down, since the walker's own tickets count up. */
let lastTicket = 0;

async function walkerIn(tab: SharedTab, { isTop, frameId }: RecordedDocument, url: string): Promise<World | undefined> {
  if (isTop) return tab.world();
  const frames = tab.page.frames().filter((frame) => frame.url() === url);
  return (await Promise.all(frames.map((frame) => worldOf(tab, frame)))).find((world) => world.frameId === frameId);
}

/** Undefined if the input has changed the page before Playwright could be asked. */
async function check(tab: SharedTab, document: RecordedDocument, named: Named): Promise<Naming | undefined> {
  const world = await walkerIn(tab, document, named.url);
  if (!world) return undefined;
  const ticket = --lastTicket;
  await document.call('offer', named.number, `${CHANNEL}-offer`, ticket);
  const [id] = await world.call('collect', ticket);
  if (id === undefined) return undefined;
  const proposal = await world.call('proposeName', id, []);
  return proposal && isDeepStrictEqual(proposal.naming.parts, named.parts)
    ? confirmed({ world, id }, proposal)
    : undefined;
}

export class Corrections {
  private readonly byParts = new Map<string, Naming | undefined>();

  /** Begins the check at once. The function that it gives waits for the result, and puts that in force. */
  begin(tab: SharedTab, document: RecordedDocument, named: Named): () => Promise<void> {
    const checking = within(BUDGETS.optional, check(tab, document, named)).catch(
      ignoreBecause('the document may have gone'),
    );
    return async () => {
      const naming = await checking;
      this.byParts.set(JSON.stringify(named.parts), naming === LATE ? undefined : naming);
    };
  }

  of(naming: Naming): Naming {
    const { parts, row, unconfirmed } = this.byParts.get(JSON.stringify(naming.parts)) ?? naming;
    return { ...naming, parts, row, unconfirmed };
  }
}

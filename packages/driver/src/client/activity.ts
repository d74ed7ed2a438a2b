import { EventEmitter } from 'node:events';
import { shorten } from '../base/cap.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import type { Masker } from '../guards/masker.ts';
import { withoutRefs } from '../lines/wording.ts';
import type { Point } from '../steps/step.ts';
import type { TabUser } from '../tab/open-tab.ts';
import type { FeedWords } from './traits.ts';

const KEPT = 200;

/** A call that has ended, for a person who watches. */
export interface EndedCall {
  /** A later call with the same id takes the place of this one. */
  id: number | string;
  profile: string;
  client: string;
  /** What that client calls itself. */
  title?: string;

  /** The target id of the tab that it worked in. */
  tab?: string;
  /** What it did or could not do: `Clicked button "Send"`. */
  text: string;
  detail?: string;
  /** Where on the tab's screen, in CSS pixels. */
  point?: Point;
  failure?: string;
  time: number;
  ms: number;
}

/** What a call has reached and done so far. */
export interface Facts {
  profile?: string;
  tab?: SharedTab;
  /** What an action did: `Clicked button "Send".` */
  did?: string;
  /** Its line in the Activity list, if it has one. */
  feed?(address: string): FeedWords | undefined;
  /** What came of it, to show under that line. */
  detail?: string;
  /** Calls with the same topic share one line, as those that wait for one question do. */
  topic?: string;
  point?: Point;
  /** Its client, as the browser knows it. */
  user?: TabUser;
  /** Its latest action's input. `at` is missing if that only moved about. `isSubmit`: it was meant to send something. */
  input?: { at?: number; isSubmit?: boolean };
  /** Why a write that it caused was not sent. */
  denial?: string;
}

interface RunningCall {
  client: { name: string; title: string | undefined };
  facts: Facts;
  began: number;
}

/** A call's line in a person's words. It never uses the reply's text, because a page can control that. */
export function wordsFor({ feed, tab, did }: Facts, hasFailed = false): string | undefined {
  const words = feed?.(tab?.page.url() ?? '');
  if (!words) return undefined;
  return hasFailed ? `Could not ${words.tried}` : (words.did ?? did?.replace(/\.$/, '') ?? `Tried to ${words.tried}`);
}

/** The latest calls of all clients. Their texts are masked. */
export class Activity extends EventEmitter<{ call: [EndedCall] }> {
  readonly calls: EndedCall[] = [];
  #lastId = 0;

  constructor(private readonly masker: Masker) {
    super();
  }

  /** Notes how a call ended. One that has no words is left out, and so is one whose stopped write is in the journal. */
  note({ client, facts, began }: RunningCall, failure?: string): void {
    const { profile, tab, topic, detail, point } = facts;
    const text = wordsFor(facts, failure !== undefined);
    if (profile === undefined || text === undefined || facts.denial) return;
    const line = (text: string): string =>
      shorten(withoutRefs(this.masker.text(text, { held: tab?.passwords }).split('\n', 1).join()), 300);
    const ended: EndedCall = {
      ...{ id: topic ?? ++this.#lastId, profile, client: client.name, title: client.title, point, tab: tab?.targetId },
      ...{ text: line(text), detail: detail && line(detail), failure: failure && line(failure) },
      ...{ time: Date.now(), ms: Math.round(performance.now() - began) },
    };
    if (this.calls.push(ended) > KEPT) this.calls.shift();
    this.emit('call', ended);
  }
}

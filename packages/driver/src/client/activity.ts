import { EventEmitter } from 'node:events';
import { shorten } from '../base/cap.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import type { Masker } from '../guards/masker.ts';
import { withoutRefs } from '../lines/wording.ts';
import type { Point } from '../steps/step.ts';
import type { TabUser } from '../tab/open-tab.ts';
import type { Traits } from './traits.ts';

const KEPT = 200;

/** A call that has ended, for a person who watches. */
export interface EndedCall {
  id: number;
  profile: string;
  client: string;
  /** What that client calls itself. */
  title?: string;
  operation: Traits & { name: string; family: string };
  /** The target id of the tab that it worked in. */
  tab?: string;
  url?: string;
  /** What an action did: `Clicked button "Send".` */
  did?: string;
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
  did?: string;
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

/** The latest calls of all clients. Their texts are masked. */
export class Activity extends EventEmitter<{ call: [EndedCall] }> {
  readonly calls: EndedCall[] = [];
  #lastId = 0;

  constructor(private readonly masker: Masker) {
    super();
  }

  /** Notes how a call ended. One that never reached a browser is left out, and so is one whose stopped write is in the journal. */
  note({ client, facts, began }: RunningCall, operation: EndedCall['operation'], failure?: string): void {
    const { profile, tab, did, point } = facts;
    if (profile === undefined || operation.isPart || facts.denial) return;
    const line = (text: string | undefined): string | undefined =>
      text && shorten(withoutRefs(this.masker.text(text, { held: tab?.passwords }).split('\n', 1).join()), 300);
    const ended: EndedCall = {
      ...{ id: ++this.#lastId, profile, client: client.name, title: client.title, operation, point },
      ...{ tab: tab?.targetId, url: line(tab?.page.url()), did: line(did), failure: line(failure) },
      ...{ time: Date.now(), ms: Math.round(performance.now() - began) },
    };
    if (this.calls.push(ended) > KEPT) this.calls.shift();
    this.emit('call', ended);
  }
}

import { EventEmitter } from 'node:events';
import { shorten } from '../base/cap.ts';
import { explainError } from '../base/errors.ts';
import type { Call } from './call.ts';
import { withoutRefs } from './controls.ts';

const KEPT = 200;

/** A call that has ended, for a person who watches. */
export interface EndedCall {
  id: number;
  profile: string;
  client: string;
  /** What that client calls itself. */
  title?: string;
  operation: string;
  /** The target id of the tab that it worked in. */
  tab?: string;
  url?: string;
  /** What an action did: `Clicked button "Send".` */
  did?: string;
  /** Where on the tab's screen, in CSS pixels. */
  point?: { x: number; y: number };
  failure?: string;
  time: number;
  ms: number;
}

/** The latest calls of all clients. Their texts are masked. */
export class Activity extends EventEmitter<{ call: [EndedCall] }> {
  readonly calls: EndedCall[] = [];
  #lastId = 0;

  /** Runs a call and notes how it ended. One that never reached a browser is left out. */
  async follow<Value>(call: Call, operation: string, work: () => Promise<Value>): Promise<Value> {
    let failure: string | undefined;
    try {
      return await work();
    } catch (error) {
      failure = explainError(error).message;
      throw error;
    } finally {
      this.#note(call, operation, failure);
    }
  }

  #note({ client, facts, began }: Call, operation: string, failure: string | undefined): void {
    const { profile, tab, did, point } = facts;
    if (profile === undefined) return;
    const line = (text: string | undefined): string | undefined =>
      text &&
      shorten(withoutRefs(client.driver.masker.text(text, { held: tab?.passwords }).split('\n', 1).join()), 300);
    const ended: EndedCall = {
      ...{
        id: ++this.#lastId,
        profile,
        client: client.name,
        title: client.title,
        operation,
        tab: tab?.targetId,
        point,
      },
      ...{ url: line(tab?.page.url()), did: line(did), failure: line(failure) },
      ...{ time: Date.now(), ms: Math.round(performance.now() - began) },
    };
    if (this.calls.push(ended) > KEPT) this.calls.shift();
    this.emit('call', ended);
  }
}

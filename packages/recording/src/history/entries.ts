/** Follows each value from its field until a page shows that the site has it. */
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Gesture, LastingName } from '@szkrabok/driver';
import type { Entered, Proof } from '../page/entered.ts';

const MOST_ENTRIES = 30;
/** A value that this many new pages have not shown is no longer looked for. */
const MOST_PAGES = 5;

interface Followed extends Entered {
  /** It was chosen by the latest click, which may as well have been one on a command in a menu. */
  mayBeCommand: boolean;
  isLogin: boolean;
  /** A write has followed it. */
  sent: boolean;
  /** A page has shown it after a write or a navigation. */
  proven: boolean;
  pagesLeft: number;
}

/** What came of an action. */
export interface Outcome {
  wrote: boolean;
  isNewPage: boolean;
  opensDialog: boolean;
}

function labelOf({ parts }: LastingName): string | undefined {
  const query = parts.at(-1)?.query;
  return query?.by === 'role' ? query.name : query && 'text' in query ? query.text : undefined;
}

function enteredBy(gesture: Gesture): Omit<Entered, 'id'> | undefined {
  const on = 'on' in gesture ? gesture.on : undefined;
  const place = on && { field: on.parts, label: labelOf(on) };
  if (gesture.kind === 'select') return { kind: 'select', values: gesture.labels, ...place };
  if ('files' in gesture) return { kind: 'text', values: gesture.files.map((file) => basename(file)) };
  if ('value' in gesture && gesture.kind !== 'store')
    return typeof gesture.value === 'string' ? { kind: 'text', values: [gesture.value], ...place } : undefined;
  if (!on || !/^(click|check|uncheck)$/.test(gesture.kind)) return undefined;
  // The box of a row is named alike in every row.
  const values = on.choice && !(on.row && on.parts.length > 1) ? [on.choice] : [];
  if (gesture.kind !== 'click') return { kind: 'choice', values, field: on.parts, checked: gesture.kind === 'check' };
  if (on.checked !== undefined) return { kind: 'choice', values, field: on.parts, checked: !on.checked };
  return on.choice ? { kind: 'choice', values } : undefined;
}

export class Entries {
  private all: Followed[] = [];
  private readonly lost: Followed[] = [];
  private count = 0;

  get wanted(): Entered[] {
    return this.all;
  }

  get areUnproven(): boolean {
    return this.all.some(({ proven }) => !proven);
  }

  /** The names of the fields whose values were sent, and never shown afterwards. */
  get neverShown(): string[] {
    const unproven = [...this.lost, ...this.all].filter(({ sent, proven, isLogin }) => sent && !proven && !isLogin);
    return [...new Set(unproven.flatMap(({ label, values }) => (label && values.join() ? [label] : [])))];
  }

  note(gesture: Gesture): void {
    const entered = enteredBy(gesture);
    const isSecret = 'value' in gesture && typeof gesture.value !== 'string';
    if (isSecret) Object.assign(this.all.at(-1) ?? {}, { isLogin: true });
    if (!entered) return;
    const mayBeCommand = entered.kind === 'choice' && !entered.field;
    const isSearch = (each: Followed): boolean =>
      mayBeCommand &&
      each === this.all.at(-1) &&
      each.kind === 'text' &&
      entered.values.join().toLowerCase().includes(each.values.join().toLowerCase());
    const isReplaced = ({ field, sent }: Followed): boolean =>
      !sent && field !== undefined && isDeepStrictEqual(field, entered.field);
    // A new entry begins another form, so what is proven has been dealt with.
    const kept = this.all.filter((each) => !each.proven && !isReplaced(each) && !isSearch(each));
    const state = { mayBeCommand, isLogin: false, sent: false, proven: false, pagesLeft: MOST_PAGES };
    this.all = [...kept, { id: ++this.count, ...entered, ...state }].slice(-MOST_ENTRIES);
  }

  /** The proofs that are worth asserting. A value is asserted once, and again only after another write. */
  take(proofs: Proof[], { wrote, isNewPage, opensDialog }: Outcome): Proof[] {
    const isDue = ({ proven, isLogin }: Followed): boolean => !proven || (wrote && !isLogin);
    const taken = proofs.filter(({ id }) => this.all.some((each) => each.id === id && isDue(each)));
    const hasLedOn = wrote || isNewPage;
    for (const each of this.all) {
      each.sent ||= wrote;
      each.proven ||= hasLedOn && taken.some(({ id }) => id === each.id);
      if (isNewPage) each.pagesLeft--;
      if (each.mayBeCommand && (isNewPage || opensDialog)) each.pagesLeft = 0;
      each.mayBeCommand = false;
    }
    this.lost.push(...this.all.filter(({ pagesLeft, proven }) => pagesLeft <= 0 && !proven));
    this.lost.splice(0, this.lost.length - MOST_ENTRIES);
    this.all = this.all.filter(({ pagesLeft }) => pagesLeft > 0);
    return taken;
  }
}

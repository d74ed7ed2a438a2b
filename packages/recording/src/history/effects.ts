/** Picks, from all that an action changed, the effects that show that it worked. */
import { isDeepStrictEqual } from 'node:util';
import type { Action, Effect, Masker, Naming, Part } from '@szkrabok/driver';
import type { Proof } from '../page/entered.ts';
import type { Evidence, Question } from '../page/evidence.ts';
import { expectedAddress } from './address.ts';
import { Entries } from './entries.ts';

const MOST_TYPED = 20;
const TYPED_LENGTH = { least: 3, most: 200 };
/** A row may go only after a menu and a confirmation. */
const FOLLOWED_FOR = 3;

/** A document, by its tab's number in the history and the iframes that lead to it. */
export interface Root {
  tab: number;
  frames: Part[][];
}

const isSame = (a: Root, b: Root): boolean => a.tab === b.tab && isDeepStrictEqual(a.frames, b.frames);

interface Followed {
  root: Root;
  parts: Part[];
  actionsLeft: number;
  /** The page that a row is on. Unset for a password field, whose absence counts on any page. */
  path?: string;
}

const pathOf = (url: string): string => url.replace(/\?[^#]*/, '').replace(/#(?!!?\/).*/, '');

/** Whether the action only loads a page. All that is asserted of that page is what it shows of earlier entries. */
export const loadsPage = ({ kind }: Action): boolean => kind === 'goto' || kind === 'reload';

/** An action, with the addresses that its tab went from and to. */
export interface Done {
  action: Action;
  wrote: boolean;
  from: string;
  to: string;
}

const says = (effect: Effect, text: string): boolean =>
  effect.kind === 'shown' && effect.of.parts.some(({ query }) => 'text' in query && query.text.includes(text));

function effectOf({ frames }: Root, proof: Proof): Effect {
  const of = { frames, parts: proof.parts };
  if (proof.kind === 'value') return { kind: 'value', of, value: proof.value };
  return proof.kind === 'checked' ? { kind: 'checked', of, checked: proof.checked } : { kind: 'shown', of };
}

/** A text may have been cut inside a secret, and the masker would not know the part that is left. */
export function withoutCutSecret(evidence: Evidence, masker: Masker): Evidence {
  const { text = '', whole = '' } = evidence.shown ?? {};
  const hidden = (words: string): string => masker.rewrite(words, () => '\0');
  return hidden(whole).includes(hidden(text)) ? evidence : { ...evidence, shown: undefined };
}

/** Remembers what the steps so far have typed and touched. A change that concerns those is the likeliest effect. */
export class EffectFinder {
  readonly entries = new Entries();
  private typed: string[] = [];
  private followed: Followed[] = [];
  private acted: { root: Root; naming: Naming } | undefined;

  noteTyped(text: string): void {
    const line = text.trim().replace(/\s+/g, ' ');
    if (line.length >= TYPED_LENGTH.least && line.length <= TYPED_LENGTH.most)
      this.typed = [...this.typed, line].slice(-MOST_TYPED);
  }

  noteActedOn(root: Root, naming: Naming, url: string): void {
    this.acted = { root, naming };
    if (naming.row) this.follow({ root, parts: naming.row, path: pathOf(url) });
  }

  /** A login has worked when its field for the password or the code has gone. */
  noteSecretEntered(): void {
    if (this.acted) this.follow({ root: this.acted.root, parts: this.acted.naming.parts });
  }

  private follow(added: Omit<Followed, 'actionsLeft'>): void {
    if (added.parts.some(({ position }) => position)) return;
    const others = this.followed.filter(({ path }) => (path === undefined) !== (added.path === undefined));
    this.followed = [...others, { ...added, actionsLeft: FOLLOWED_FOR }];
  }

  private followedIn(root: Root, url: string): Followed[] {
    return this.followed.filter((each) => isSame(each.root, root) && (each.path ?? pathOf(url)) === pathOf(url));
  }

  private actedIn(root: Root): Naming | undefined {
    return this.acted && isSame(this.acted.root, root) ? this.acted.naming : undefined;
  }

  /** What to ask the document under `root`, in a tab that has gone from one address to the other. */
  question(root: Root, from: string, to: string): Question {
    const followed = this.followedIn(root, to).map(({ parts }) => parts);
    return { typed: this.typed, entered: this.entries.wanted, followed, acted: this.actedIn(root), moved: from !== to };
  }

  private ofDocument(root: Root, url: string, { gone, shown, dialog, checked }: Evidence): Effect[] {
    const { frames } = root;
    const acted = this.actedIn(root);
    const element = (parts: Part[], visible: boolean): Effect => ({ kind: 'element', of: { frames, parts }, visible });
    const missed = this.followedIn(root, url).filter((_, index) => gone.includes(index));
    this.followed = this.followed.filter((each) => !missed.includes(each));
    const hidden = missed.map(({ parts }) => element(parts, false));
    if (acted && checked !== undefined)
      return [...hidden, { kind: 'checked', of: { frames, parts: acted.parts }, checked }];
    if (dialog) return [...hidden, element([{ query: { by: 'role', role: dialog } }], true)];
    if (!shown) return hidden;
    const { text, exact } = shown;
    // What came is asserted first: until the page has answered, anything may be missing from it.
    return [
      shown.inRow && acted?.row
        ? { kind: 'contains', of: { frames, parts: acted.row }, text }
        : { kind: 'text', frames, text, exact },
      ...hidden,
    ];
  }

  /** The entries that the documents show, and the amounts that an entry, a write or a change in place has led to. */
  private values(answers: [Root, Evidence][], wrote: boolean): Effect[] {
    const all = answers.map(([, evidence]) => evidence);
    const taken = this.entries.take(
      all.flatMap(({ proofs }) => proofs),
      { wrote, isNewPage: all.some(({ isNewPage }) => isNewPage), opensDialog: all.some(({ dialog }) => dialog) },
    );
    return answers.flatMap(([root, { proofs, amounts, isNewPage }]): Effect[] => [
      ...proofs.filter((proof) => taken.includes(proof)).map((proof) => effectOf(root, proof)),
      ...(wrote || !isNewPage || taken.length > 0 ? amounts : []).map((parts): Effect => ({
        kind: 'shown',
        of: { frames: root.frames, parts },
      })),
    ]);
  }

  /** The effects of one action, from the answers of the tab's documents. */
  after({ action, wrote, from, to }: Done, answers: [Root, Evidence][]): Effect[] {
    const values = this.values(answers, wrote);
    if (loadsPage(action)) return values;
    const address = expectedAddress(from, to, this.typed);
    const found = answers
      .map(([root, evidence]) => this.ofDocument(root, to, evidence))
      .find(({ length }) => length > 0);
    this.followed = this.followed.filter((each) => --each.actionsLeft > 0);
    this.acted = undefined;
    const isRepeat = (effect: Effect): boolean =>
      (effect.kind === 'text' || effect.kind === 'contains') && values.some((value) => says(value, effect.text));
    const rest = (found ?? []).filter((effect) => !isRepeat(effect));
    // A field holds its value on the old page too, so it is looked at only once the new one is known to be there.
    const [shown, held] = [
      values.filter(({ kind }) => kind === 'shown'),
      values.filter(({ kind }) => kind !== 'shown'),
    ];
    return [...(address ? [address] : []), ...shown, ...rest, ...held];
  }
}

/** Turns what an action changed into assertions. */
import type { Naming, Part } from '../page/locator-parts.ts';
import type { Question, Telling } from '../page/telling.ts';
import { expectedAddress } from './address.ts';
import { literal } from './literal.ts';
import { locatorCode, queryCode, type Root } from './locator-code.ts';

const MOST_TYPED = 20;
const TYPED_LENGTH = { least: 3, most: 200 };
/** A row may go only after a menu and a confirmation. */
const FOLLOWED_FOR = 3;

interface Followed {
  root: Root;
  parts: Part[];
  actionsLeft: number;
  /** The page that a row is on. A field for a password is missed wherever the tab has gone. */
  path?: string;
}

const pathOf = (url: string): string => url.replace(/\?[^#]*/, '').replace(/#(?!!?\/).*/, '');

/** Remembers what the steps so far have typed and touched, by which a telling change is known. */
export class Assertions {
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
    return this.followed.filter((each) => each.root.code === root.code && (each.path ?? pathOf(url)) === pathOf(url));
  }

  private actedIn(root: Root): Naming | undefined {
    return this.acted?.root.code === root.code ? this.acted.naming : undefined;
  }

  /** What to ask the document under `root`, in a tab that has gone from one address to the other. */
  question(root: Root, from: string, to: string): Question {
    const followed = this.followedIn(root, to).map(({ parts }) => parts);
    return { typed: this.typed, followed, acted: this.actedIn(root), moved: from !== to };
  }

  private ofDocument(root: Root, url: string, { gone, shown, dialog, checked }: Telling): string[] {
    const acted = this.actedIn(root);
    const code = (parts: Part[]): string => locatorCode(root, parts).code;
    const missed = this.followedIn(root, url).filter((_, index) => gone.includes(index));
    this.followed = this.followed.filter((each) => !missed.includes(each));
    const hidden = missed.map(({ parts }) => `await expect(${code(parts)}).toBeHidden();`);
    if (acted && checked !== undefined)
      return [...hidden, `await expect(${code(acted.parts)}).${checked ? '' : 'not.'}toBeChecked();`];
    if (dialog) return [...hidden, `await expect(${code([{ query: { by: 'role', role: dialog } }])}).toBeVisible();`];
    if (!shown) return hidden;
    const text =
      shown.inRow && acted?.row
        ? `await expect(${code(acted.row)}).toContainText(${literal(shown.query.text)});`
        : `await expect(${root.code}.${queryCode(shown.query)}.filter({ visible: true }).first()).toBeVisible();`;
    // What came is asserted first: until the page has answered, anything may be missing from it.
    return [text, ...hidden];
  }

  /** The assertions for one action, from the answers of the tab's documents. */
  after(page: string, from: string, to: string, answers: [Root, Telling][]): string[] {
    const address = expectedAddress(from, to, this.typed);
    const found = answers.map(([root, telling]) => this.ofDocument(root, to, telling)).find(({ length }) => length > 0);
    this.followed = this.followed.filter((each) => --each.actionsLeft > 0);
    this.acted = undefined;
    return [...(address ? [`await expect(${page}).toHaveURL(${address});`] : []), ...(found ?? [])];
  }
}

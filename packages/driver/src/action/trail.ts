import type { Locator } from 'playwright-core';
import { unlessGone } from '../calls/errors.ts';
import type { SharedTab } from '../tab/shared-tab.ts';
import type { Tab } from '../tab/tab.ts';

const STEPS_KEPT = 1_000;

/** Text as a JavaScript string literal. */
export const literal = (text: string): string =>
  `'${JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)|['\u2028\u2029]/g, (all, escaped?: string) =>
      escaped === '"' ? '"' : escaped ? all : all === "'" ? "\\'" : `\\u${all.charCodeAt(0).toString(16)}`,
    )}'`;

/** What a client has done, as the statements of a Playwright spec. */
export class Trail {
  steps: string[] = [];
  /** The environment variables that the steps read. */
  readonly variables = new Set<string>();
  /** Whether the oldest steps have been dropped. */
  overflowed = false;
  /** The environment variable for each password that was typed as it is. */
  private readonly passwords = new Map<string, string>();
  private pages = new WeakMap<SharedTab, string>();
  private pageCount = 0;

  /** The spec's variable for the tab. A tab that is new to the spec is opened, or awaited if a step opened it. */
  page({ shared }: Tab, navigating = false): string {
    const known = this.pages.get(shared);
    if (known) return known;
    const name = this.pageCount++ === 0 ? 'page' : `page${this.pageCount}`;
    this.pages.set(shared, name);
    const opener = shared.opener && this.pages.get(shared.opener);
    if (opener) {
      const cause = this.steps.findLastIndex((step) => step.startsWith(`await ${opener}.`));
      this.steps.splice(Math.max(cause, 0), 0, `const ${name}Opens = ${opener}.waitForEvent('popup');`);
      this.steps.push(`const ${name} = await ${name}Opens;`);
      return name;
    }
    if (name !== 'page') this.steps.push(`const ${name} = await page.context().newPage();`);
    if (!navigating && !shared.isBlank) this.steps.push(`await ${name}.goto(${literal(shared.page.url())});`);
    return name;
  }

  /** A locator for the element that will find it again on another run. Has to be asked before the action changes the page. */
  async name(tab: Tab, locator: Locator): Promise<string> {
    const page = this.page(tab);
    const lasting = await tab.shared.answered(locator.normalize()).catch(unlessGone);
    return `${page}.${lasting ? String(lasting) : "locator('this element could not be named')"}`;
  }

  add(tab: Tab, ...statements: string[]): void {
    this.page(tab);
    this.steps.push(...statements);
    if (this.steps.length > STEPS_KEPT) [this.steps, this.overflowed] = [this.steps.slice(-STEPS_KEPT), true];
  }

  /** A spec has to say how to answer a dialog before the step that opens it. */
  addBeforeLast(statement: string): void {
    this.steps.splice(
      Math.max(
        0,
        this.steps.findLastIndex((step) => step.startsWith('await ') && !step.startsWith('await expect')),
      ),
      0,
      statement,
    );
  }

  /** An expression that reads an environment variable. */
  variable(name: string): string {
    this.variables.add(name);
    return `secret(${literal(name)})`;
  }

  password(value: string): string {
    const name =
      this.passwords.get(value) ?? `TEST_PASSWORD${this.passwords.size === 0 ? '' : `_${this.passwords.size + 1}`}`;
    this.passwords.set(value, name);
    return this.variable(name);
  }

  /** The values behind the spec's variables for passwords, so that it runs in this session without being told them again. */
  passwordVariables(): Record<string, string> {
    return Object.fromEntries([...this.passwords].map(([value, name]) => [name, value]));
  }

  clear(): void {
    [this.steps, this.pages, this.pageCount, this.overflowed] = [[], new WeakMap(), 0, false];
    this.variables.clear();
  }
}

import { ignoreBecause } from '../base/errors.ts';
import { nameAt, type Named } from '../browser/locator-root.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import type { Place } from '../browser/world.ts';
import { Assertions } from '../spec/assertions.ts';
import { literal, optionsCode } from '../spec/literal.ts';
import { locatorCode } from '../spec/locator-code.ts';

export { literal, optionsCode };

const STEPS_KEPT = 1_000;
/** After these a person looks at what came of it. Typing and hovering only lead up to one. */
const ACTION =
  /\.(click|dblclick|press|dragTo|selectOption|setInputFiles|check|uncheck|mouse\.up|blur)\(|\.dispatchEvent\('click'/;
const SECRET_VARIABLES = { password: 'TEST_PASSWORD', code: 'TEST_CODE', token: 'TEST_TOKEN' };

const isAssertion = (step: string): boolean => step.startsWith('await expect');

export const UNNAMED = "locator('this element could not be named')";
export const NOT_EXPORTED = '// Not exported:';

/** The tab that a step is in. */
interface InTab {
  shared: SharedTab;
}

/** A trail as JSON, which its client takes from one keeper to the next. */
export interface SavedTrail {
  steps: string[];
  overflowed: boolean;
  pageCount: number;
  variables: string[];
  passwords: [value: string, name: string][];
}

/** What a client or a person has done, as the statements of a Playwright spec. */
export class Trail {
  steps: string[] = [];
  /** The environment variables that the steps read. */
  readonly variables = new Set<string>();
  /** Whether the oldest steps have been dropped. */
  overflowed = false;
  assertions = new Assertions();
  /** Whether the last step was an action whose effect has not been asserted yet. */
  awaitsAssertions = false;
  /** The elements that have been named for the action in hand, by their code. */
  private readonly named = new Map<string, Named & { guards: string[] }>();
  /** The environment variable for each password or one-time code that was typed as it is. */
  private readonly passwords = new Map<string, string>();
  private pages = new WeakMap<SharedTab, string>();
  private pageCount = 0;

  /** The spec's variable for the tab. A tab that is new to the spec is opened, or awaited if a step opened it. */
  page({ shared }: InTab, navigating = false): string {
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

  knows({ shared }: InTab): boolean {
    return this.pages.has(shared);
  }

  /** A locator for the element that will find it again on another run. Has to be asked before the action changes the page. */
  async name(tab: InTab, place: Place): Promise<string> {
    const named = await nameAt(this.page(tab), place).catch(ignoreBecause('the step can be recorded without it'));
    return this.codeFor(tab, named);
  }

  codeFor(tab: InTab, named: Named | undefined): string {
    if (!named) return `${this.page(tab)}.${UNNAMED}`;
    const { code, guards } = locatorCode(named.root, named.naming.parts);
    this.named.set(code, { ...named, guards });
    return code;
  }

  /** Adds steps. One that picks an element by its position gets the assertions that guard it first. */
  add(tab: InTab, ...statements: string[]): void {
    this.page(tab);
    for (const statement of statements) {
      const used = [...this.named].filter(([code]) => statement.includes(code)).sort(([a], [b]) => a.length - b.length);
      for (const [code, { root, naming, guards }] of used) {
        this.steps.push(...guards.splice(0));
        if (statement.startsWith(`await ${code}.`)) this.assertions.noteActedOn(root, naming, tab.shared.page.url());
      }
      if (/\bsecret\('/.test(statement)) this.assertions.noteSecretEntered();
      this.steps.push(statement);
      this.awaitsAssertions = ACTION.test(statement);
    }
    if (this.steps.length > STEPS_KEPT) [this.steps, this.overflowed] = [this.steps.slice(-STEPS_KEPT), true];
  }

  /** Ends an action with what shows that it worked. An assertion that has just been made is not made twice. */
  assert(tab: InTab, ...assertions: string[]): void {
    const loosely = (step: string): string => step.replace(', { exact: true }).filter({ visible', ').filter({ visible');
    this.named.clear();
    for (const assertion of assertions) {
      const since = this.steps.findLastIndex((step) => !isAssertion(step));
      const same = this.steps.findLastIndex((step) => loosely(step) === loosely(assertion));
      if (same > since) this.steps[same] = assertion;
      else this.add(tab, assertion);
    }
    this.awaitsAssertions = false;
  }

  /** Whether the spec would pass even if its last action did nothing. */
  get endsUnchecked(): boolean {
    const last = this.steps.findLast((step) => isAssertion(step) || ACTION.test(step));
    return last !== undefined && !isAssertion(last);
  }

  /** Marks the place of something that a spec cannot do. */
  omit(tab: InTab, what: string): void {
    this.add(tab, `${NOT_EXPORTED} ${what.replace(/\s+/g, ' ')}`);
  }

  /** A spec has to say how to answer a dialog before the step that opens it. */
  addBeforeLast(statement: string): void {
    this.steps.splice(
      Math.max(
        0,
        this.steps.findLastIndex((step) => step.startsWith('await ') && !isAssertion(step)),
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

  /** An expression that reads a password or a one-time code from the environment. */
  password(value: string, kind: keyof typeof SECRET_VARIABLES = 'password'): string {
    const stem = SECRET_VARIABLES[kind];
    const taken = [...this.passwords.values()].filter((name) => name.startsWith(stem)).length;
    const name = this.passwords.get(value) ?? (taken === 0 ? stem : `${stem}_${taken + 1}`);
    this.passwords.set(value, name);
    return this.variable(name);
  }

  /** The values behind the spec's variables for passwords, so that it runs in this session without being told them again. */
  passwordVariables(): Record<string, string> {
    return Object.fromEntries([...this.passwords].map(([value, name]) => [name, value]));
  }

  save(): SavedTrail {
    const { steps, overflowed, pageCount } = this;
    return { steps, overflowed, pageCount, variables: [...this.variables], passwords: [...this.passwords] };
  }

  restore({ steps, overflowed, pageCount, variables, passwords }: SavedTrail): void {
    [this.steps, this.overflowed, this.pageCount] = [steps, overflowed, pageCount];
    for (const name of variables) this.variables.add(name);
    for (const [value, name] of passwords) this.passwords.set(value, name);
  }

  clear(): void {
    [this.steps, this.pages, this.pageCount, this.overflowed] = [[], new WeakMap(), 0, false];
    this.variables.clear();
    [this.assertions, this.awaitsAssertions] = [new Assertions(), false];
  }
}

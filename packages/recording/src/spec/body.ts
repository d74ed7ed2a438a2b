import type { Effect, Gesture, LastingName, Step } from '@szkrabok/driver';
import { answersPrompt, commits } from '../history/gestures.ts';
import { type LocatorCode, locatorCode } from './locator-code.ts';
import type { SpecLiterals } from './spec-literals.ts';
import { effectCode, gestureCode, NOT_CONFIRMED } from './statements.ts';

interface Statement {
  code: string;
  /** The tab that it acts in. Assertions, and what only sets something up, have none. */
  actsIn?: number;
}

/** Writes steps as the statements of one test, in the order in which Playwright needs them. */
export class Body {
  /** Whether any statement is an assertion. */
  asserts = false;
  /** Whether any element is picked by its position, or could not be named at all. */
  countsElements = false;
  hasUnnamed = false;
  hasUnconfirmed = false;
  private readonly statements: Statement[] = [];
  private readonly pages = new Map<number, string>();
  /** The effects since the last gesture, so that none is asserted twice. */
  private readonly asserted = new Map<string, Statement>();
  /** The locators of the last gesture, whose guards have just passed. */
  private guarded: string[] = [];

  constructor(
    steps: Step[],
    private readonly write: SpecLiterals,
  ) {
    for (const step of steps) {
      const isNew = !this.pages.has(step.tab);
      const page = this.pages.get(step.tab) ?? this.openTab(step);
      for (const gesture of step.mocks ?? []) this.addGesture(step.tab, page, gesture);
      const isOpened = !isNew || this.pages.has(step.opener ?? NaN) || step.gestures[0]?.kind === 'goto';
      if (step.url && !isOpened) this.addGesture(step.tab, page, { kind: 'goto', url: step.url });
      for (const gesture of step.gestures) this.addGesture(step.tab, page, gesture);
      for (const effect of step.effects) this.addEffect(page, effect);
    }
  }

  get lines(): string[] {
    return this.statements.map(({ code }) => code);
  }

  /** A tab that is new to the spec is opened, or awaited if an earlier step opened it. */
  private openTab({ tab, opener = NaN }: Step): string {
    const page = this.pages.size === 0 ? 'page' : `page${this.pages.size + 1}`;
    this.pages.set(tab, page);
    if (this.pages.has(opener)) {
      this.putBefore(
        (actsIn) => actsIn === opener,
        `const ${page}Opens = ${this.pages.get(opener)}.waitForEvent('popup');`,
      );
      this.statements.push({ code: `const ${page} = await ${page}Opens;` });
      return page;
    }
    if (page !== 'page') this.statements.push({ code: `const ${page} = await page.context().newPage();` });
    return page;
  }

  private putBefore(isCause: (actsIn: number | undefined) => boolean, code: string): void {
    const cause = this.statements.findLastIndex(({ actsIn }) => isCause(actsIn));
    this.statements.splice(Math.max(0, cause), 0, { code });
  }

  private locate(page: string, name: LastingName): LocatorCode {
    this.countsElements ||= [...name.frames.flat(), ...name.parts].some(({ position }) => position);
    if (name.parts.length > 0) return locatorCode(page, name, this.write);
    this.hasUnnamed = true;
    return { code: `${page}.locator('this element could not be named')`, guards: [] };
  }

  private markUnconfirmed(): void {
    this.hasUnconfirmed = true;
    this.statements.push({ code: this.write.comment(`${NOT_CONFIRMED} Playwright did not find the element by it.`) });
  }

  private addGesture(tab: number, page: string, gesture: Gesture): void {
    const used: LocatorCode[] = [];
    const locator = (name: LastingName): string => {
      const located = this.locate(page, name);
      used.push(located);
      if (name.unconfirmed) this.markUnconfirmed();
      return located.code;
    };
    const codes = [gestureCode(gesture, { page, write: this.write, locator })].flat();
    if (answersPrompt(gesture)) return codes.forEach((code) => this.putBefore((actsIn) => actsIn !== undefined, code));
    const guards = used.flatMap(({ code, guards }) => (this.guarded.includes(code) ? [] : guards));
    const actsIn = ['omitted', 'remark', 'awaitFadeIn'].includes(gesture.kind) ? undefined : tab;
    this.statements.push(...guards.map((code) => ({ code })), ...codes.map((code) => ({ code, actsIn })));
    this.asserts ||= guards.length > 0 || gesture.kind === 'awaitFadeIn';
    // A click may have changed how many such elements there are.
    this.guarded = commits(gesture) && gesture.kind !== 'blur' ? [] : used.map(({ code }) => code);
    this.asserted.clear();
  }

  private addEffect(page: string, effect: Effect): void {
    const codeOf = (each: Effect): string =>
      effectCode(each, { page, write: this.write, locator: (name) => this.locate(page, name).code });
    const code = codeOf(effect);
    const key = effect.kind === 'text' && effect.exact ? codeOf({ ...effect, exact: false }) : code;
    const same = this.asserted.get(key);
    const statement = Object.assign(same ?? {}, { code });
    if (!same) this.statements.push(statement);
    this.asserted.set(key, statement);
    this.asserts = true;
  }
}

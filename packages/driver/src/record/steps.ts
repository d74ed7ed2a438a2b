/** Writes a person's deeds into a trail, joining the keys of one entry and the clicks of one double click. */
import type { SharedTab } from '../browser/shared-tab.ts';
import { SHORTEST_CODE } from '../browser/tab-secrets.ts';
import { literal, optionsCode, type Trail } from '../client/trail.ts';
import type { Naming } from '../page/locator-parts.ts';
import type { Deed, Spot } from '../page/record/messages.ts';
import { dragStep, pasteStep } from '../spec/gestures.ts';
import type { Root } from '../spec/locator-code.ts';

const BUTTONS = [undefined, 'middle', 'right'];

/** Where a deed was done. `root` is missing for a frame that Playwright cannot reach. */
export interface Where {
  shared: SharedTab;
  root: Root | undefined;
}

type Held = Extract<Deed, { type: 'fill' | 'select' | 'type' | 'click' }>;

export class Steps {
  /** The files that the person attached. The browser does not say where they came from. */
  readonly files = new Set<string>();
  private readonly trail: Trail;
  /** An entry that the next key may still change, or a click into a field that an entry will make needless. */
  private held: { where: Where; deed: Held } | undefined;

  constructor(trail: Trail) {
    this.trail = trail;
  }

  add(where: Where, deed: Deed): void {
    const earlier =
      this.held?.where.shared === where.shared && this.held.where.root?.code === where.root?.code
        ? this.held.deed
        : undefined;
    const partsOf = (each: Deed | undefined): string => JSON.stringify(each && 'naming' in each && each.naming?.parts);
    if (deed.type === 'type' && earlier?.type === 'type') return void (earlier.text += deed.text);
    const replaces = /^(fill|select)$/.test(deed.type) && partsOf(deed) === partsOf(earlier);
    if (!replaces) this.flush();
    const isHeld =
      deed.type === 'fill' || deed.type === 'type' || (deed.type === 'click' && deed.intoField && deed.button === 0);
    this.held = isHeld ? { where, deed } : undefined;
    if (!isHeld) this.write(where, deed);
  }

  flush(): void {
    const { held } = this;
    this.held = undefined;
    if (held) this.write(held.where, held.deed);
  }

  private entry({ shared }: Where, { value, secret, names }: Deed & { type: 'fill' }): string {
    if (!secret || !value) return (this.trail.assertions.noteTyped(value), literal(value));
    if (secret === 'password') shared.session.masker.add(value, { names });
    else if (value.length >= SHORTEST_CODE) shared.session.masker.add(value, { names });
    return this.trail.password(value, secret);
  }

  private joinClicks(): void {
    const { steps } = this.trail;
    const isClick = (step: string): boolean => /^await (?!expect).*\.click\([^()]*\);$/.test(step);
    const second = steps.findLastIndex(isClick);
    const first = steps.slice(0, second).findLastIndex(isClick);
    if (first < 0 || second !== steps.length - 1) return;
    steps.splice(first, Infinity, String(steps[first]).replace(/\.click(\([^()]*\);)$/, '.dblclick$1'));
  }

  private write(where: Where, deed: Deed): void {
    const { trail } = this;
    const { root } = where;
    const page = trail.page(where);
    const code = ({ naming }: Spot): string => trail.codeFor(where, root && naming && { root, naming });
    const add = (...steps: string[]): void => trail.add(where, ...steps);
    const hover = (naming: Naming): void => add(`await ${code({ naming })}.hover();`);
    if ('hovered' in deed) deed.hovered.forEach(hover);
    switch (deed.type) {
      case 'click': {
        const modifiers = deed.modifiers.length > 0 ? deed.modifiers : undefined;
        return add(
          `await ${code(deed)}.click(${optionsCode({ button: BUTTONS[deed.button], modifiers, position: deed.position })});`,
        );
      }
      case 'double':
        return this.joinClicks();
      case 'check':
        return add(`await ${code(deed)}.${deed.checked ? 'check' : 'uncheck'}();`);
      case 'drag':
        return add(dragStep({ ...deed.from, code: code(deed.from) }, { ...deed.to, code: code(deed.to) }));
      case 'fill': {
        const value = this.entry(where, deed);
        return add(
          `await ${code(deed)}.${deed.inBoxes ? `pressSequentially(${value}, { delay: 50 })` : `fill(${value})`};`,
        );
      }
      case 'select': {
        const labels = deed.labels.map((label) => `{ label: ${literal(label)} }`).join(', ');
        return add(`await ${code(deed)}.selectOption(${deed.labels.length === 1 ? labels : `[${labels}]`});`);
      }
      case 'files': {
        const files = `[${deed.names.map(literal).join(', ')}]`;
        for (const name of deed.names) this.files.add(name);
        if (!deed.byChooser) return add(`await ${code(deed)}.setInputFiles(${files});`);
        return trail.addBeforeLast(`${page}.once('filechooser', (chooser) => chooser.setFiles(${files}));`);
      }
      case 'press':
        return add(`await ${deed.on ? code(deed.on) : `${page}.keyboard`}.press(${literal(deed.key)});`);
      case 'type':
        trail.assertions.noteTyped(deed.text);
        return add(`await ${page}.keyboard.type(${literal(deed.text)});`);
      case 'paste':
        return add(pasteStep(code(deed), literal(deed.text)));
    }
  }
}

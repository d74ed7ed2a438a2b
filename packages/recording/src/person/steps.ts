/** Turns a person's input into steps, joining the keys of one entry and the clicks of one double click. */
import { isDeepStrictEqual } from 'node:util';
import {
  type Action,
  type Gesture,
  type LastingName,
  type Naming,
  type Part,
  type SharedTab,
  SHORTEST_CODE,
  type Step,
  UNNAMED,
  type Value,
} from '@szkrabok/driver';
import type { StepHistory } from '../history/history.ts';
import type { PersonInput } from '../page/person/messages.ts';
import type { Corrections } from './names.ts';
import { canGoTo, type Navigation } from './navigations.ts';

const BUTTONS = [undefined, 'middle', 'right'] as const;
const CORNER = { x: 0, y: 0 };

/** Where the person did something. */
export interface Where {
  shared: SharedTab;
  /** The tab's address at the time. */
  url: string;
  /** The iframes that lead to the document. Missing if Playwright cannot reach one of them. */
  frames?: Part[][];
}

type Held = Extract<PersonInput, { type: 'fill' | 'type' | 'click' }>;

/** A target for the element, as an agent would write one. A person gives none, so the lasting name has to do. */
function targetOf({ parts }: LastingName): string {
  const query = parts.at(-1)?.query;
  if (query?.by === 'role') return query.name ? `${query.role} ${JSON.stringify(query.name)}` : `role=${query.role}`;
  return query?.by === 'css' ? query.css : JSON.stringify(query && 'text' in query ? query.text : '');
}

export class PersonSteps {
  /** The files that the person attached. The browser does not say where they came from. */
  readonly files = new Set<string>();
  /** An entry that the next key may still change, or a click into a field that an entry will make needless. */
  private held: { where: Where; input: Held } | undefined;

  constructor(
    private readonly history: StepHistory,
    private readonly corrections: Corrections,
  ) {}

  add(where: Where, input: PersonInput): void {
    const { held } = this;
    const earlier =
      held?.where.shared === where.shared && isDeepStrictEqual(held.where.frames, where.frames)
        ? held.input
        : undefined;
    const partsOf = (each: PersonInput | undefined): string =>
      JSON.stringify(each && 'naming' in each && each.naming?.parts);
    if (input.type === 'type' && earlier?.type === 'type') return void (earlier.text += input.text);
    const replaces = /^(fill|select)$/.test(input.type) && partsOf(input) === partsOf(earlier);
    if (!replaces) this.flush();
    const isHeld =
      input.type === 'fill' ||
      input.type === 'type' ||
      (input.type === 'click' && input.intoField && input.button === 0);
    this.held = isHeld ? { where, input } : undefined;
    if (!isHeld) this.write(where, input);
  }

  flush(): void {
    const { held } = this;
    this.held = undefined;
    if (held) this.write(held.where, held.input);
  }

  addStep({ shared, url }: Where, action: Action, ...gestures: Gesture[]): void {
    const step = { ...this.history.newStep(shared, action), url: canGoTo(url) ? url : undefined };
    this.history.keep(step);
    this.history.add(step, gestures);
  }

  /** The text that is being entered in a field. */
  get heldText(): string | undefined {
    return this.held?.input.type === 'fill' ? this.held.input.value : undefined;
  }

  /** Adds a client's gesture. An entry gets an action of its own, since the client's may have refs and other fields. */
  addGesture(where: Where, action: Action, gesture: Gesture): void {
    this.flush();
    if (gesture.kind === 'select') action = { kind: 'select', target: targetOf(gesture.on), values: gesture.labels };
    else if (gesture.kind === 'fill' && typeof gesture.value === 'string')
      action = { kind: 'type', target: targetOf(gesture.on), text: gesture.value };
    this.addStep(where, action, gesture);
  }

  addNavigation(where: Where, gesture: Navigation): void {
    if (gesture.kind === 'goto') this.addStep(where, gesture, gesture);
    else if (gesture.kind === 'reload') this.addStep(where, { kind: 'reload' }, gesture);
    else this.addStep(where, { kind: 'traverse', by: gesture.kind === 'goBack' ? -1 : 1 }, gesture);
  }

  private valueOf({ shared }: Where, { value, secret, names }: PersonInput & { type: 'fill' }): Value {
    if (!secret || !value) return value;
    if (secret === 'password' || value.length >= SHORTEST_CODE) shared.browser.masker.add(value, { names });
    return [{ secret: this.history.variableFor(value, secret) }];
  }

  private joinClicks(): void {
    const { steps } = this.history;
    const isClick = ({ gestures }: Step): boolean => gestures.at(-1)?.kind === 'click';
    const at = steps.slice(0, -1).findLastIndex(isClick);
    const [first, second] = [steps[at], steps.at(-1)];
    if (!first || !second || !isClick(second)) return;
    steps.length = at + 1;
    Object.assign(first, { action: { ...first.action, count: 2 }, effects: [] });
    Object.assign(first.gestures.at(-1) ?? {}, { kind: 'dblclick' });
  }

  private write(where: Where, input: PersonInput): void {
    const { frames } = where;
    const nameOf = (naming?: Naming): LastingName =>
      frames && naming ? { frames, ...this.corrections.of(naming) } : UNNAMED;
    const on = nameOf('naming' in input ? input.naming : undefined);
    const target = targetOf(on);
    const hovers = ('hovered' in input ? input.hovered : []).map((each): Gesture => ({
      kind: 'hover',
      on: nameOf(each),
    }));
    const add = (action: Action, gesture: Gesture): void => this.addStep(where, action, ...hovers, gesture);
    switch (input.type) {
      case 'click': {
        const press = {
          button: BUTTONS[input.button],
          modifiers: input.modifiers.length > 0 ? input.modifiers : undefined,
        };
        return add(
          { kind: 'click', target, ...press, ...input.position },
          { kind: 'click', on, ...press, position: input.position },
        );
      }
      case 'outside':
        return this.addStep(
          where,
          { kind: 'mouse', action: 'click', ...CORNER },
          { kind: 'remark', text: 'Close the menu by clicking outside it.' },
          { kind: 'mouse', method: 'click', at: CORNER },
        );
      case 'double':
        return this.joinClicks();
      case 'check':
        return add({ kind: 'click', target }, { kind: input.checked ? 'check' : 'uncheck', on });
      case 'drag': {
        const from = { on: nameOf(input.from.naming), position: input.from.position };
        const to = { on: nameOf(input.to.naming), position: input.to.position };
        return add(
          { kind: 'drag', target: targetOf(from.on), to: targetOf(to.on), ...to.position },
          { kind: 'drag', ...from, to },
        );
      }
      case 'fill': {
        const value = this.valueOf(where, input);
        return add(
          { kind: 'type', target, text: input.value },
          input.inBoxes ? { kind: 'type', on, value, delay: 50 } : { kind: 'fill', on, value },
        );
      }
      case 'select':
        return add({ kind: 'select', target, values: input.labels }, { kind: 'select', on, labels: input.labels });
      case 'files':
        for (const name of input.names) this.files.add(name);
        return add(
          { kind: 'upload', target, paths: input.names },
          { kind: 'attach', on: input.byChooser ? undefined : on, files: input.names },
        );
      case 'press':
        return add(
          { kind: 'press', key: input.key },
          { kind: 'press', on: input.on && nameOf(input.on.naming), key: input.key },
        );
      case 'type':
        return add({ kind: 'type', text: input.text, insert: true }, { kind: 'type', value: input.text });
      case 'paste':
        return add({ kind: 'type', target, text: input.text, insert: true }, { kind: 'paste', on, value: input.text });
    }
  }
}

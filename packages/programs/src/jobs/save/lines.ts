/** Turns steps into the lines of a job. */
import { type Action, type Entry, isOneTimeCode, type LastingName, type Step } from '@szkrabok/driver';
import { aimAt, type Aimed, asOneTarget, lasting } from './targets.ts';

export interface Field {
  target: string;
  value: string | boolean | string[];
  /** It was typed, which leaves the focus in it. */
  wasTyped?: boolean;
  isSecret?: boolean;
  /** Its value is a one-time code. */
  isCode?: boolean;
  isNumber?: boolean;
}

export const loginArguments = (user: unknown, password: unknown, code?: unknown): unknown[] =>
  code === undefined ? [...(user ? [user] : []), password] : [user ?? '', password, code];

export interface Line {
  /** For a program that is kept as it is, the verb that it begins with. */
  verb: string;
  args: unknown[];
  options?: Record<string, unknown>;
  /** Of `fill`, whose `args` are what submits them. */
  fields?: Field[];
  code?: string;
  steps: Step[];
  /** It only reads, and came in a call of its own. */
  isAside?: boolean;
  /** A `goto` to where a login has led, since a login that is not needed leads nowhere. */
  followsLogin?: boolean;
  /** Why a job cannot have this line. */
  problem?: string;
}

export interface Source {
  /** The values of the parameters. */
  values: string[];
  /** A person's actions have no targets of their own. */
  byPerson?: boolean;
}

const TOOLS: Record<string, string> = { reload: 'nav_reload', mouse: 'interact_mouse', scroll: 'interact_scroll' };

/** The element of the step's last gesture that has one. */
export const nameIn = ({ gestures }: Step): LastingName | undefined =>
  gestures.flatMap((gesture) => ('on' in gesture && gesture.on) || []).at(-1);

export function roleOf(name: LastingName | undefined): string {
  const query = name?.parts.at(-1)?.query;
  return query?.by === 'role' ? query.role : '';
}

class StepReader {
  problem: string | undefined;

  constructor(
    private readonly step: Step,
    private readonly source: Source,
  ) {}

  private aim(given: string, name = nameIn(this.step), isField = false): Aimed {
    const { values, byPerson } = this.source;
    const aimed = byPerson ? name && aimAt(name, values, isField) : lasting(given, name, values, isField);
    if (!aimed)
      this.problem = `No lasting name could be found for ${given}. Do that step again by a name or a selector.`;
    return aimed ?? { target: given };
  }

  private line(verb: string, args: unknown[], options: Record<string, unknown> = {}): Line {
    return { verb, args, options, steps: [this.step], problem: this.problem };
  }

  private at(verb: string, given: string, args: unknown[] = [], options: object = {}, name?: LastingName): Line {
    const aimed = this.aim(given, name);
    return this.line(verb, [aimed.target, ...args], {
      in: aimed.column ? { [aimed.column]: aimed.in } : aimed.in,
      ...options,
    });
  }

  private form(entries: (Entry & Partial<Field>)[], submit?: string | true): Line {
    const { action, gestures, failed } = this.step;
    const isSecret = gestures.some((gesture) => 'value' in gesture && typeof gesture.value !== 'string');
    const isCode = gestures.some((gesture) => 'value' in gesture && [gesture.value].flat().some(isOneTimeCode));
    const fields = entries.map(({ target, name, value }) => ({
      target: asOneTarget(this.aim(target, name, true)),
      value: Array.isArray(value)
        ? value.length === 1
          ? String(value)
          : value
        : action.kind !== 'type' && /^(true|false)$/.test(value)
          ? value === 'true'
          : value,
      isNumber: gestures.some(
        (gesture) => gesture.kind === 'fill' && gesture.value === value && roleOf(gesture.on) === 'spinbutton',
      ),
      wasTyped: action.kind === 'type' && !this.source.byPerson,
      isSecret,
      isCode,
    }));
    const sender = failed || submit === undefined ? [] : [submit === true || asOneTarget(this.aim(submit))];
    return { ...this.line('fill', sender), fields };
  }

  private click({ target, button, count, modifiers, x, y }: Action<'click'>): Line | undefined {
    const name = nameIn(this.step);
    const [role, last] = [roleOf(name), this.step.gestures.at(-1)?.kind];
    // A person clicks in a field to correct it, and only its last value counts.
    if (this.source.byPerson && /^(textbox|searchbox|spinbutton)$/.test(role) && Number(count) > 1) return undefined;
    if (/^(checkbox|switch)$/.test(role) && name?.checked !== undefined && !name.row && !(button ?? count ?? modifiers))
      return this.form([{ target, name, value: String(last === 'click' ? !name?.checked : last === 'check') }]);
    return this.at('click', target, [], { button, count, modifiers, x, y });
  }

  /** A step that has failed still leaves what it has entered. */
  read(): Line | undefined {
    const { step, source } = this;
    const { action, gestures, failed } = step;
    const isWords = gestures.some(({ kind }) => kind === 'selectText');
    if (
      action.kind === 'fill' ||
      (step.entries && !isWords && !('insert' in action && action.insert) && !('literal' in action && action.literal))
    )
      return step.entries && this.form(step.entries, ('submit' in action && action.submit) || undefined);
    if (failed) return undefined;
    switch (action.kind) {
      case 'goto':
        return this.line('goto', [gestures.find((gesture) => gesture.kind === 'goto')?.url ?? action.url]);
      case 'traverse':
        return action.by < 0 ? this.line('back', []) : this.line('call', ['nav_forward']);
      case 'close':
        return this.line('call', ['nav_tabs', { action: 'close' }]);
      case 'click':
        return this.click(action);
      case 'hover':
        return this.at('hover', action.target);
      case 'drag': {
        const drag = gestures.find((gesture) => gesture.kind === 'drag');
        const ends = [this.aim(action.target, drag?.on), this.aim(action.to, drag?.to.on)];
        return this.line('drag', ends.map(asOneTarget), { x: action.x, y: action.y });
      }
      case 'press':
        return this.line('press', [action.key, ...(action.target ? [asOneTarget(this.aim(action.target))] : [])]);
      case 'type': {
        const { target, text, submit, insert, literal } = action;
        if (source.byPerson && target && !insert) return this.form([{ target, name: nameIn(step), value: text }]);
        return target && !source.byPerson
          ? this.at('type', target, [text], { submit, insert, literal }, step.entries?.[0]?.name)
          : this.line('type', [text], { submit, insert, literal });
      }
      case 'select':
        return source.byPerson
          ? this.form([{ target: action.target, name: nameIn(step), value: action.values }])
          : this.at('select', action.target, [action.values]);
      case 'upload':
        return nameIn(step) || !source.byPerson
          ? this.at('upload', action.target, [action.paths.length === 1 ? action.paths[0] : action.paths])
          : this.line('upload', [action.paths]);
      case 'dialog':
        return this.line('dialog', [action.accept && (action.text ?? true)]);
      default:
        return this.other(action);
    }
  }

  private other({ kind, ...args }: Action): Line | undefined {
    const given = args as Record<string, string | undefined>;
    if (given.target) given.target = asOneTarget(this.aim(given.target));
    if (kind === 'wait') return Object.values(given).some(Boolean) ? this.line('wait', [], given) : undefined;
    if (kind === 'login')
      return given.password === undefined
        ? undefined
        : this.line('login', loginArguments(given.username, given.password, given.code));
    if (kind === 'evaluate' && !given.targets) return this.line('evaluate', [given.code]);
    if (kind in TOOLS) return this.line('call', [TOOLS[kind]], given);
    if (/^(scrollRows|resize|emulate)$/.test(kind)) return undefined;
    return {
      ...this.line(kind, []),
      problem: `A job cannot repeat one of the steps (${kind}). Save it from a program, which can use call().`,
    };
  }
}

export const lineOf = (step: Step, source: Source): Line | undefined => new StepReader(step, source).read();

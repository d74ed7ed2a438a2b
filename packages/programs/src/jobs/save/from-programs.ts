/** What a job keeps of a program that a client has run. Plain actions are taken as steps, and the rest as code. */
import { holdsRef, type LastingName, type Step } from '@szkrabok/driver';
import type { AnyNode } from 'acorn';
import MagicString from 'magic-string';
import type { Transcript } from '../../run/transcript.ts';
import { VERBS } from '../../verbs/index.ts';
import {
  calleeOf,
  callIn,
  type CallSite,
  codeOf,
  type Outline,
  outlineOf,
  spanOf,
  targetsOf,
  textOf,
  valueAt,
} from '../file/outline.ts';
import { type Line, nameIn } from './lines.ts';
import { type Known, markSuccesses, stepsOf } from './success.ts';
import { asOneTarget, lasting } from './targets.ts';

const PLAIN = /^(goto|back|click|hover|fill|type|select|press|drag|upload|dialog|wait|login)$/;
const ONLY_SHOWS = /^(look|screenshot)$/;

const isIn = (outer: AnyNode, { start }: AnyNode): boolean => outer.start <= start && start < outer.end;

const acts = ({ verb }: CallSite): boolean => !VERBS[verb]?.reads && !ONLY_SHOWS.test(verb);

const isLogging = (call: ReturnType<typeof callIn>): boolean =>
  call?.callee.type === 'MemberExpression' &&
  call.callee.object.type === 'Identifier' &&
  call.callee.object.name === 'console';

class Statements {
  constructor(readonly outline: Outline) {}

  callsIn(statement: AnyNode): CallSite[] {
    return [...this.outline.calls.values()].filter(({ node }) => isIn(statement, node));
  }

  /** One action with nothing but literals. */
  isPlain(statement: AnyNode): boolean {
    const call = callIn(statement);
    const isComputed = (node: AnyNode): boolean =>
      /Identifier|Call|Function/.test(node.type) && call?.arguments.some((each) => isIn(each, node)) === true;
    return PLAIN.test(calleeOf(call)) && !this.outline.paths.some((path) => isComputed(path.at(-1) as AnyNode));
  }

  /** It only tells the client something. */
  isOutput(statement: AnyNode): boolean {
    if (this.callsIn(statement).some((call) => acts(call) || call.verb === 'evaluate')) return false;
    if (statement.type === 'ReturnStatement') return true;
    if (statement.type !== 'ExpressionStatement') return false;
    const name = calleeOf(callIn(statement));
    return (
      name === 'print' ||
      VERBS[name] !== undefined ||
      isLogging(callIn(statement)) ||
      (statement === this.outline.program.body.at(-1) && !/^(Assignment|Update)/.test(statement.expression.type))
    );
  }

  /** It only shows the screen, which no later run needs. */
  isLooking(statement: AnyNode): boolean {
    const calls = this.callsIn(statement);
    return this.isOutput(statement) && calls.length > 0 && calls.every(({ verb }) => ONLY_SHOWS.test(verb));
  }
}

export interface Taken {
  /** The program's steps after `from`, up to `until`, are in `line` or are left out. */
  from: number;
  until?: number;
  line?: Line;
  /** It prints or returns something. */
  hasOutput: boolean;
}

/** `nameOf` gives the lasting name of a ref that is still in the page. */
async function replaceTargets(
  code: MagicString,
  calls: CallSite[],
  transcript: Transcript,
  steps: Step[],
  known: Known,
  nameOf: (ref: string) => Promise<LastingName | undefined>,
): Promise<string | undefined> {
  for (const site of calls) {
    const made = transcript.calls.filter(({ at }) => at === site.node.start).flatMap((call) => stepsOf(steps, call));
    const scope = valueAt(site.node.arguments.at(-1), 'in');
    for (const node of [...targetsOf(site), ...(scope && holdsRef(textOf(scope) ?? '') ? [scope] : [])]) {
      const given = textOf(node) ?? '';
      const isGiven = (target: unknown): boolean => target === given || String(target).startsWith(`${given} in `);
      const entry = made.flatMap(({ entries = [] }) => entries).find(({ target }) => isGiven(target));
      const step = made.find(({ action }) => action.kind !== 'drag' && Object.values(action).some(isGiven));
      if (!holdsRef(given) && (entry || !step || site.verb === 'menu')) continue;
      const name = entry?.name ?? (step && nameIn(step)) ?? (await nameOf(given));
      const aimed = lasting(given, name, known.values, entry !== undefined);
      if (!aimed)
        return `A program uses the ref ${given}, which has no lasting name. Run it again with a name or a selector in its place.`;
      code.update(...spanOf(node), codeOf(scope && node !== scope ? aimed.target : asOneTarget(aimed)));
    }
  }
  return undefined;
}

/** What it prints is kept only `withOutput`. */
export async function takeProgram(
  transcript: Transcript,
  steps: Step[],
  known: Known,
  withOutput: boolean,
  nameOf: (ref: string) => Promise<LastingName | undefined>,
): Promise<Taken> {
  const nothing = { from: Infinity, hasOutput: false };
  const isJobRun =
    transcript.calls.some(({ verb }) => verb === 'job') &&
    !transcript.calls.some(({ verb }) => verb !== 'goto' && PLAIN.test(verb));
  if (transcript.calls.length === 0 || isJobRun) return nothing;
  const statements = new Statements(outlineOf(transcript.code));
  const { body } = statements.outline.program;
  const lastCall = { start: transcript.calls.at(-1)?.at ?? NaN } as AnyNode;
  const failed = transcript.fault && body.findIndex((each) => isIn(each, lastCall));
  // An error of the program's own came after its last verb had succeeded.
  const reached =
    failed === undefined
      ? body
      : body.slice(0, failed + (transcript.fault?.call === undefined && callIn(body[failed]) ? 1 : 0));
  const keepsOutput = withOutput && !transcript.fault;
  const wanted = reached.filter(
    (each) =>
      each.type !== 'EmptyStatement' && !statements.isLooking(each) && (keepsOutput || !statements.isOutput(each)),
  );
  const first = wanted.findIndex((each) => !statements.isPlain(each));
  const kept = first < 0 ? [] : wanted.slice(first);
  const broken = reached === body ? undefined : body[reached.length];
  const fromOf = (statement: AnyNode | undefined): number =>
    transcript.calls.find(({ at = NaN }) => statement && at >= statement.start)?.from ?? Infinity;

  const calls = kept.flatMap((each) => statements.callsIn(each));
  const hasOutput =
    keepsOutput &&
    kept.some((each) => statements.isOutput(each) || transcript.code.slice(each.start, each.end).includes('print('));
  // A loop that has failed is left out whole. Of a plain action that has, what it entered is kept.
  const cut = broken && !statements.isPlain(broken) ? fromOf(broken) : Infinity;
  const lost = stepsOf(steps, { from: cut, to: transcript.to }).some(({ entries }) => entries);
  const problem = lost
    ? 'A program failed in the middle of a form. Do it once more in one go, or save the job from code.'
    : undefined;
  if (
    !hasOutput &&
    !calls.some(
      (call) =>
        (acts(call) && call.verb !== 'goto') ||
        (call.verb === 'evaluate' &&
          transcript.calls.some((made) => made.at === call.node.start && stepsOf(steps, made).length > 0)),
    )
  )
    return {
      ...nothing,
      from: cut,
      line: problem ? { verb: 'fill', args: [], code: ' ', steps: [], problem } : undefined,
    };

  const code = new MagicString(transcript.code);
  const unnamed = await replaceTargets(code, calls, transcript, steps, known, nameOf);
  markSuccesses(code, statements.outline, transcript, steps, known);
  const texts = kept.map((each) => code.slice(each.start, each.end).replace(/(?<![;}])$/, ';'));
  const last = kept.at(-1);
  if (
    last === body.at(-1) &&
    last?.type === 'ExpressionStatement' &&
    statements.isOutput(last) &&
    !/^(print|console)\b/.test(String(texts.at(-1)))
  )
    texts.push(`return ${texts.pop()}`);
  const from = fromOf(kept[0]);
  const own = stepsOf(steps, { from, to: Math.min(transcript.to, fromOf(broken)) });
  const declares = !keepsOutput && kept.some(({ type }) => type.endsWith('Declaration'));
  const line = {
    verb: calleeOf(callIn(kept[0])),
    args: [],
    code: declares ? `{\n  ${texts.join('\n  ')}\n}` : texts.join('\n'),
    steps: own,
    problem: unnamed ?? problem,
  };
  return { from, until: cut === Infinity ? fromOf(broken) : Infinity, line, hasOutput };
}

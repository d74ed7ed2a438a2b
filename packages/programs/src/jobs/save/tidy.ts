/** Leaves failed attempts out of a job's lines, and joins the fields of one form. */
import { isFailed, LOGIN_ADDRESS, readingsOf, type Step } from '@szkrabok/driver';
import { type Field, type Line, loginArguments, nameIn, roleOf } from './lines.ts';
import { hasWritten } from './success.ts';
import { asOneTarget } from './targets.ts';

export const writes = ({ steps }: Line): boolean => steps.some((step) => hasWritten(step) && !step.failed);

const isOpenForm = (line: Line | undefined): line is Line & { fields: Field[] } =>
  line?.fields !== undefined && line.args.length === 0;

function keyOf({ target }: Field): string {
  const { wanted, likely } = readingsOf(target);
  return likely === 'selector' ? target : `${wanted.name?.toLowerCase().replace(/[\s*:]+$/, '')} ${wanted.within}`;
}

/** What sends the form before it: a plain click on a button that writes, or a person's Enter in a field. */
function senderOf(line: Line): string | true | undefined {
  const {
    verb,
    args,
    options: { in: within, ...how } = {},
    steps: [step],
  } = line;
  const name = step && nameIn(step);
  if (verb === 'press' && args[0] === 'Enter' && name) return true;
  const isButton =
    roleOf(name) === 'button' && typeof within !== 'object' && Object.values(how).every((each) => each === undefined);
  return verb === 'click' && isButton && writes(line)
    ? asOneTarget({ target: String(args[0]), in: within as string | undefined })
    : undefined;
}

/** How the step's last write has failed, if it has. */
export function failureOf({ writes }: Step): string | undefined {
  const write = writes?.at(-1);
  return write && isFailed(write)
    ? `${write.method} ${write.url}: ${write.error ?? `HTTP ${write.status}`}`
    : undefined;
}

/** A person's steps get no verdict. A try has failed if they went on in the same form, and sent it again with another answer. */
function isFailedTry(line: Line, later: Line[]): boolean {
  const again = later.find((each) => !isOpenForm(each));
  const [step, next] = [line.steps[0], again?.steps[0]];
  if (!step || step.verdict || !/^(click|press)$/.test(line.verb)) return false;
  const [status, nextStatus] = [step, next].map((each) => each?.writes?.at(-1)?.status);
  const isSame = again !== undefined && again !== later[0] && writes(again) && String(again.args) === String(line.args);
  return failureOf(step) !== undefined || (isSame && status !== nextStatus);
}

/** A person's key or click between two entries only edits: it makes a new line, selects, or moves the focus. */
function onlyEdits(line: Line, before: Line | undefined, next: Line | undefined): boolean {
  const [step, field] = [line.steps[0], next?.fields?.[0]];
  if (!step || step.verdict || !field || writes(line) || !isOpenForm(before)) return false;
  if (line.verb === 'click') return /^(textbox|searchbox|spinbutton)$/.test(roleOf(nameIn(step)));
  return line.verb === 'press' && (/Tab$/.test(String(line.args[0])) || String(field.value).includes('\n'));
}

const textsIn = ({ fields = [] }: Line): string[] =>
  fields.flatMap(({ value }) => (typeof value === 'string' ? value : []));

function isSentAtLogin({ fields, args, steps: [step] }: Line): boolean {
  return (
    fields !== undefined &&
    args.length > 0 &&
    LOGIN_ADDRESS.test([step?.url, step?.writes?.[0]?.url, args[0]].join(' '))
  );
}

/** A one-time code that follows a login becomes part of that `login`, which is taken off the lines. */
function joinedWithLogin(lines: Line[], line: Line): Line {
  const at = lines.findLastIndex(({ followsLogin }) => !followsLogin);
  const [login, [field, ...others]] = [lines[at], line.fields ?? []];
  const code = line.verb === 'login' ? line.args[2] : field?.isCode && others.length === 0 ? field.value : undefined;
  if (login?.verb !== 'login' || login.code || code === undefined) return line;
  lines.splice(at);
  if (line.verb === 'login') return line;
  const [user, password] = login.args.length > 1 ? login.args : ['', login.args[0]];
  return { verb: 'login', args: loginArguments(user, password, code), steps: [] };
}

/** A login form, in one step or two, becomes `login`, which does nothing when the profile is logged in already. */
function addAsLogin(lines: Line[], given: Line): void {
  const line = joinedWithLogin(lines, given);
  const [last, texts, landed] = [lines.at(-1), textsIn(line), given.steps.at(-1)?.landed];
  const isForm = isSentAtLogin(line) && texts.length <= 2 && line.fields?.some(({ isSecret }) => isSecret);
  if (isForm && texts.length === 1 && last && isSentAtLogin(last) && textsIn(last).length === 1)
    texts.unshift(...textsIn(lines.pop() as Line));
  lines.push(isForm ? { verb: 'login', args: texts, steps: [] } : line);
  if (lines.at(-1)?.verb === 'login' && !line.code && landed)
    lines.push({ verb: 'goto', args: [landed], steps: [], followsLogin: true });
}

function add(lines: Line[], line: Line): void {
  const last = lines.at(-1);
  const [step, sender] = [last?.steps.at(-1), senderOf(line)];
  if (last && isOpenForm(last) && (line.fields || sender) && !line.code) {
    const fields = [
      ...new Map([...last.fields, ...(line.fields ?? [])].map((field) => [keyOf(field), field])).values(),
    ];
    const args = line.fields ? line.args : [sender];
    // Unless a submit follows, a field that has saved itself is a write of its own.
    if (args.length > 0 || !writes(last) || !writes(line)) {
      const steps = args.length > 0 ? line.steps : [...last.steps, ...line.steps];
      lines.splice(-1, 1, {
        ...line,
        verb: 'fill',
        args,
        options: {},
        fields,
        steps,
        problem: last.problem ?? line.problem,
      });
      return;
    }
  }
  const isIdle = last !== undefined && !last.code && !writes(last);
  if (
    line.verb === 'dialog' &&
    last &&
    !last.code &&
    /^(click|fill)$/.test(last.verb) &&
    last.options?.dialog === undefined
  )
    Object.assign(last, { options: { ...last.options, dialog: line.args[0] }, steps: [...last.steps, ...line.steps] });
  // A wrong turn that was taken back.
  else if (
    line.verb === 'back' &&
    !line.code &&
    isIdle &&
    (last.verb === 'goto' ? lines.length > 1 : last.verb === 'click' && step?.landed !== step?.url)
  )
    lines.pop();
  else if (line.verb === 'goto' && !line.code && isIdle && last.verb === 'goto') lines.splice(-1, 1, line);
  else lines.push(line);
}

export function tidy(given: Line[]): Line[] {
  const [joined, lines]: [Line[], Line[]] = [[], []];
  for (const [index, line] of given.entries())
    if (
      !isFailedTry(line, given.slice(index + 1)) &&
      !onlyEdits(
        line,
        joined.at(-1),
        given.slice(index + 1).find(({ verb }) => verb !== line.verb),
      )
    )
      add(joined, line);
  for (const line of joined) (line.verb === 'goto' ? add : addAsLogin)(lines, line);
  if (lines.at(-1)?.followsLogin) lines.pop();
  return lines.filter(({ fields, args }) => !fields || fields.length + args.length > 0);
}

/** Writes a job's lines as code. */
import { withoutQuery } from '@szkrabok/driver';
import { pickBy } from 'es-toolkit';
import { codeOf } from '../file/outline.ts';
import { type Line, nameIn } from './lines.ts';
import { refuse } from './request.ts';
import { type Known, successOf } from './success.ts';
import { writes } from './tidy.ts';

const WIDTH = 100;

function callOf({ verb, args, options = {}, fields }: Line, first?: string): string {
  const set = pickBy(options, (value) => value !== undefined);
  const rest = [...args.slice(first ? 1 : 0), ...(Object.keys(set).length > 0 ? [set] : [])].map(codeOf);
  if (!fields) return `${verb}(${[first ?? [], rest].flat().join(', ')});`;
  const last = fields.at(-1);
  // What comes next may need the focus, or the list that the typing has opened.
  if (last?.wasTyped && args.length === 0)
    return [
      ...(fields.length > 1 ? [callOf({ verb, args, fields: fields.slice(0, -1), steps: [] })] : []),
      `type(${codeOf(last.target)}, ${codeOf(last.value)});`,
    ].join('\n');
  const pairs = fields.map(({ target, value }) => codeOf({ [target]: value }).slice(2, -2));
  const form =
    pairs.join(', ').length > WIDTH - 30
      ? `{\n${pairs.map((pair) => `  ${pair},\n`).join('')}}`
      : `{ ${pairs.join(', ')} }`;
  return `fill(${[form, ...rest].join(', ')});`;
}

/** A dialog that comes with its page may not come next time. */
function closesWelcome({ verb, code, steps: [step] }: Line, before: Line | undefined): boolean {
  const query = step && nameIn(step)?.parts[0]?.query;
  return verb === 'click' && !code && before?.verb === 'goto' && query?.by === 'role' && query.role.endsWith('dialog');
}

/** The ids that a write has made. The next run makes others. */
function idsMadeBy(line: Line, values: string[]): string[] {
  const step = line.steps.at(-1);
  const idsIn = (text = ''): string[] => text.match(/(?<![\w.])(\d+|[\da-f-]{8,})(?![\w.])/gi) ?? [];
  const addressOf = (url = ''): string => url.replace(/^\w+:\/\/[^/]+/, '');
  const old = [...idsIn(addressOf(step?.url)), ...values];
  return writes(line) ? idsIn(addressOf(step?.landed)).filter((id) => !old.includes(id)) : [];
}

export function writeLines(lines: Line[], known: Known): string {
  const written: string[] = [];
  let made: { address: string; ids: string[]; at: number; name: string } | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.problem) refuse(line.problem);
    const address = line.verb === 'goto' ? String(line.args[0] ?? '') : '';
    let first: string | undefined;
    const isWhole = address === made?.address;
    const path = withoutQuery(made?.address);
    if (
      made &&
      (isWhole ||
        (made.ids.every((id) => path.includes(`/${id}`)) && `${withoutQuery(address)}/`.startsWith(`${path}/`)))
    ) {
      written[made.at] = `const ${made.name} = url();`;
      const rest = address.slice(path.length);
      first = isWhole ? made.name : `${made.name}.split(/[?#]/)[0]${rest && ` + ${codeOf(rest)}`}`;
    }
    const code = line.code ?? callOf(line, first);
    const stale = made?.ids.find((id) =>
      new RegExp(`[/#=]${id}(?![\\w.])${id.length > 1 ? `|'${id}'` : ''}`).test(code),
    );
    if (stale)
      refuse(
        `It would act on ${stale} every time, which an earlier step had just made: ${code} Reach that by a click, or save the job from code that uses url().`,
      );
    const isWelcome = closesWelcome(line, lines[index - 1]) && lines.slice(index + 1).some(writes);
    written.push(isWelcome ? `has(${codeOf(line.args[0])}) && ${code}` : code);
    const isOnTheWay = isWelcome || (line.fields && line.args.length === 0 && lines.slice(index + 1).some(writes));
    const success = !line.code && !isOnTheWay && successOf([line.steps], known);
    if (success) written.push(`expect(${codeOf(success)});`);
    const ids = idsMadeBy(line, known.values);
    if (ids.length > 0)
      made = {
        address: line.steps.at(-1)?.landed ?? '',
        ids,
        at: written.push('') - 1,
        name: made ? `made${index}` : 'made',
      };
  }
  return written.filter(Boolean).join('\n');
}

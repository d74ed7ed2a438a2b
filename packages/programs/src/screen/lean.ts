/** The screen for a program: `[Save]` for what is clicked, `{Title="Draft"}` for what is filled, and a ref only where a name will not do. */
import {
  cut,
  isFieldRole,
  isItem,
  isText,
  type Item,
  type Line,
  type LinePart,
  plain,
  prefixOf,
  quote,
  type Result,
  writePart,
} from '@szkrabok/driver';
import { countBy } from 'es-toolkit';

const LONGEST = { name: 50, value: 400, options: 6 };
const CLICKED = /^(link|button|clickable|draggable|tab|treeitem|option|menuitem\w*)$/;
const TOGGLED = /^(checkbox|radio|switch)$/;
/** The regions that say something about what is in them. */
const TOLD_REGIONS = /^(alert|menu|tooltip)$/;
const UNTOLD_STATES = /^(required|current|collapsed|readonly|hidden)$/;
/** From this many controls of one name on, they are those of a list's rows, which `in` tells apart. */
const IN_LIST_FROM = 4;

export const isRowLine = ({ parts }: Line): boolean =>
  parts.some((part) => typeof part === 'object' && 'note' in part && part.note === 'cell');

/** The lines with only the refs that are needed. */
export function withFewRefs(lines: Line[]): Line[] {
  const items = lines.flatMap((line) => line.parts.filter(isItem).filter(({ ref }) => ref));
  const keyOf = ({ role, name }: Item): string => `${isFieldRole(role)} ${name || role}`;
  const counts = countBy(items, keyOf);
  const needsRef = (item: Item, line: Line): boolean => {
    const [{ role, name }, count = 0] = [item, counts[keyOf(item)]];
    if (!name) return !(TOGGLED.test(role) && isRowLine(line)) && !/dialog/.test(role);
    return count > 1 && (isFieldRole(role) || (count < IN_LIST_FROM && role !== 'link' && !isRowLine(line)));
  };
  return lines.map((line) => ({
    ...line,
    parts: line.parts.map((part) => (isItem(part) && !needsRef(part, line) ? { ...part, ref: undefined } : part)),
  }));
}

function writeField({ role, name, value, checked, hasSecret, options }: Item): string {
  const held = TOGGLED.test(role)
    ? String(checked ?? false)
    : hasSecret
      ? '***'
      : value && quote(cut(value, LONGEST.value));
  const labels = options?.labels.map((label) => label.trim()).filter((label) => label && label !== value?.trim()) ?? [];
  const more = labels.length > LONGEST.options || options?.more ? '|…' : '';
  const choices = labels.length > 0 ? ` or ${plain(labels.slice(0, LONGEST.options).join('|'))}${more}` : '';
  return `{${plain(cut(name || role, LONGEST.name))}${held ? `=${held}` : ''}${choices}}`;
}

function writeItem(item: Item): string {
  const { role, name, ref, opens, checked } = item;
  if (opens) return TOLD_REGIONS.test(role) ? `${role}:` : '';
  if (role === 'scrollable' || role === 'img') return '';
  const isField = (isFieldRole(role) && role !== 'iframe') || TOGGLED.test(role);
  if (!isField && !CLICKED.test(role)) return writePart(item);
  const states = [...(item.states ?? []), ...(checked && !isField ? ['checked'] : [])].filter(
    (state) => !UNTOLD_STATES.test(state),
  );
  const written = isField ? writeField(item) : name ? `[${plain(cut(name, LONGEST.name))}]` : role;
  return `${written}${ref ? `[${ref}]` : ''}${states.length > 0 ? `(${plain(states.join(', '))})` : ''}`;
}

function writeLeanPart(part: LinePart): string {
  if (isItem(part)) return writeItem(part);
  if (typeof part === 'string' || isText(part)) return writePart(part);
  if (part.note === 'asBefore') return `[${plain(part.first)}]…[${plain(part.last)}]`;
  return part.note === 'holder' ? '' : writePart(part);
}

const isOnlyControls = (text: string): boolean => /^[[{].*[\]})]$/.test(text) && !text.includes('|');

/** The controls that nearly all of a table's rows have, such as Edit, are left out after their first row. */
function withoutRepeats(lines: Line[]): Line[] {
  const rows = lines.filter(isRowLine);
  const counts = countBy(
    rows.flatMap(({ parts }) => [...new Set(parts.filter(isItem).map(writeItem))]),
    (text) => `=${text}`,
  );
  const told = new Set<string>();
  const isRepeat = (text: string): boolean =>
    Number(counts[`=${text}`]) >= Math.max(3, rows.length - 1) && told.size === told.add(text).size;
  return lines.map((line) =>
    isRowLine(line)
      ? { ...line, parts: line.parts.filter((part) => !isItem(part) || !isRepeat(writeItem(part))) }
      : line,
  );
}

const withoutEmptyCells = (words: string[]): string[] =>
  words
    .slice(0, words.findLastIndex((word) => word !== '|') + 1)
    .filter((word, at) => word !== '|' || (words[at - 1] ?? '|') !== '|');

/** Lines that are one control each are put together. */
export function writeLean(lines: Line[]): string[] {
  const written: { prefix: string; text: string; joins: boolean }[] = [];
  for (const line of withoutRepeats(lines)) {
    const words = withoutEmptyCells(line.parts.map(writeLeanPart).filter(Boolean));
    const text = words
      .reduce(
        (all, next) =>
          all + ((/[\]})|]$/.test(all) && /^[[{|]/.test(next)) || next === '|' || all.endsWith('|') ? '' : ' ') + next,
        '',
      )

      .trim();
    const prefix = prefixOf(line);
    const [last, joins] = [written.at(-1), words.length === 1 && isOnlyControls(text)];
    if (joins && last?.joins && last.prefix === prefix) last.text += text;
    else if (text) written.push({ prefix, text, joins });
  }
  return written.map(({ prefix, text }) => prefix + text);
}

/** A reply that shows a screen, in this notation. `lines` stand in for its own. */
export function writeScreen({ text, shown, data }: Result, lines = withFewRefs(shown?.lines ?? [])): string[] {
  if (!shown || shown.lines.length === 0) return text ? text.split('\n') : [];
  const footer = shown.more ? [`(${shown.more}: cursor ${String(data.cursor)})`] : [];
  return [...shown.heading, ...writeLean(lines), ...footer];
}

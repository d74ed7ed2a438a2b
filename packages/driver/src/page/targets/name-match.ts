/** How well a name that a caller gives matches a control's. */
import { escapePattern } from '../../guards/spellings.ts';
import { isFieldRole } from '../../lines/line.ts';
import { textOf } from '../dom/names.ts';
import { fold, squash } from '../dom/tree.ts';
import { CLASS_SELECTORS } from '../dom/vocabulary.ts';

const KEY = String.raw`(?:[^\s()[\]]|F\d\d?|Enter|Tab|Space|Del(?:ete)?|Esc(?:ape)?|Backspace|Home|End|Page ?(?:Up|Down)|\w*(?:Up|Down|Left|Right)\w*)`;
const COMBINATION = String.raw`(?:(?:(?:Ctrl|Control|Strg|Cmd|Meta|Alt|Option|Shift|Umschalt|Maj) ?[+ -] ?)+|(?:[⌘⌃⌥⇧] ?)+)${KEY}`;
const SHORTCUT = String.raw`${COMBINATION}(?:,? (?:${COMBINATION}|${KEY}))?`;
const TRAILING_SHORTCUT = new RegExp(
  String.raw`\s*(?:[([](?:${SHORTCUT}|F\d\d?|Enter|Esc(?:ape)?)[)\]]|(?<=\s)${SHORTCUT})$`,
  'iu',
);
const MENU_KEY = new RegExp(String.raw`^(?:${SHORTCUT}|${KEY})$`, 'iu');
const [LEADING_MARK, TRAILING_MARKS] = [/^[^\p{L}\p{N}]+\s/u, /[\s*:….▾▼›>]+$/u];
const ENTRY = 'tr,[role=row],[role=option],li:not(nav *,[role=navigation] *,[role=tablist] *,[role^=menu] *)';
/** Replies cut a name at this length or later. */
const CUT_FROM = 30;

/** From the best match to the worst. */
export const MATCH = { exact: 0, anyCase: 1, bare: 2, part: 3, none: Infinity };

/** The text of the element's last part, if that is an element of its own. */
function lastPart(element: Element, name: string): string {
  const parts = [...element.querySelectorAll('*')].slice(-12).map(textOf);
  return parts.find((text) => text && text !== name && name.endsWith(text)) ?? '';
}

/**
 * Without a shortcut, a count or a mark at its ends: "Run (Shift+Enter)", "Issues 4", "Name *", "Open…". The number in
 * "Invoice 2" is no count, and without it the name would be another entry's.
 */
function bare(name: string, element: Element): string {
  const last = lastPart(element, name);
  const mayCount = !element.closest('tr,[role=row]') || element.querySelector(CLASS_SELECTORS.badge) !== null;
  const isExtra =
    (mayCount && /^\(?\d+\+?k?\)?$/.test(last)) ||
    (MENU_KEY.test(last) && element.matches('[role^=menuitem],:has(kbd)'));
  let rest = (isExtra ? name.slice(0, -last.length) : name).replace(TRAILING_SHORTCUT, '');
  if (element.matches('[role^=menuitem]')) rest = rest.replace(/ F\d\d?$/, '');
  if (!element.closest(ENTRY)) rest = rest.replace(/\s*\(\d+\)$/, '');
  return fold(rest).replace(TRAILING_MARKS, '');
}

export const isCut = (wanted: string): boolean => wanted.length >= CUT_FROM && wanted.endsWith('…');

export const holdsWords = (text: string, words: string): boolean =>
  text.includes(words) && new RegExp(`(?<![\\p{L}\\p{N}])${escapePattern(words)}(?![\\p{L}\\p{N}])`, 'u').test(text);

export function matchOf(wanted: string, name: string, element: Element): number {
  if (squash(name) === wanted) return MATCH.exact;
  const [folded, words] = [fold(name), fold(wanted)];
  if (folded === words || (isCut(words) && folded.startsWith(words.slice(0, -1)))) return MATCH.anyCase;
  const core = words.replace(TRAILING_MARKS, '');
  if (!core || !folded.includes(core)) return MATCH.none;
  const own = bare(squash(name), element);
  if (own === core || own.replace(LEADING_MARK, '') === core) return MATCH.bare;
  return holdsWords(folded, words) ? MATCH.part : MATCH.none;
}

const TEXT_FIELDS = /^(textbox|searchbox|combobox|spinbutton)$/;
const ROLELESS = /^(clickable|draggable)$/;
const KINDS = [
  TEXT_FIELDS,
  /^(checkbox|switch|menuitemcheckbox)$/,
  /^(radio|menuitemradio)$/,
  /^(alert)?dialog$/,
  /^(grid)?cell$/,
];

/** Whether a person might call a control of one role by the other. */
export function fitsRole(wanted: string | undefined, role: string): boolean {
  if (wanted === undefined || role === wanted || (wanted === 'menuitem' && role.startsWith(wanted))) return true;
  if (wanted === 'field') return isFieldRole(role) || /^(checkbox|switch|radio)$/.test(role);
  if (KINDS.some((kind) => kind.test(wanted) && kind.test(role))) return true;
  // What has no role of its own may be called by any that it looks like.
  return (ROLELESS.test(role) || ROLELESS.test(wanted)) && !TEXT_FIELDS.test(wanted) && !TEXT_FIELDS.test(role);
}

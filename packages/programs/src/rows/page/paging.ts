/** The ways to more of the rows that were last read: a control that turns the page, or scrolling. */
import {
  closest,
  isDisabled,
  isRendered,
  nextFrame,
  parentOf,
  queryDeep,
  scrollsVertically,
  shownId,
  squash,
  timersSet,
} from '@szkrabok/driver/page';
import { rowsOf, TABLE } from './cells.ts';
import { latest } from './rows.ts';

export type Way = 'next' | 'previous';

const MEANINGS = {
  next: {
    markup: /next|\bolder/i,
    words:
      /\b(next|older|weiter|n[aä]chste|suivante?|siguiente|pr[oó]xim[ao]|successiv[ao]|volgende|nast[eę]pna)|далее|следующ|次|下一/i,
    sign: /^[›>→❯▶]$/,
    doubleSign: /^[»≫]$/,
    icon: '[class*=-right],[class*=Right],[data-icon*=right],[data-testid*=Right]',
    step: 1,
  },
  previous: {
    markup: /prev(?!iew|ent)|newer/i,
    words:
      /\b(prev(?!iew|ent)|newer|zur[uü]ck|vorherige|pr[eé]c[eé]dente?|anterior|vorige|poprzednia)|назад|предыдущ|前|上一/i,
    sign: /^[‹<←❮◀]$/,
    doubleSign: /^[«≪]$/,
    icon: '[class*=-left],[class*=Left],[data-icon*=left],[data-testid*=Left]',
    step: -1,
  },
};
const MORE = /^((load|show|see|view)( \d+)? )?more( \p{L}+)?\W*$|^mehr( laden| anzeigen)?$/iu;
const WIZARD = /\b(step|schritt|étape|paso) \d/i;
const FIRST = /^(«|<<)\||\b(first|erste|premi[eè]re|primera)\b/i;
const CONTROLS = 'a,button,input[type=submit],input[type=button],[role=button],[role=link]';
const PAGER =
  '[class*=pagin i],[class*=pager i],[class*=paging i],[class*=pagenav i],[class*=navigation i],[id*=pagin i],[aria-label*=pag i]';
const SMALLEST_PAGE = 5;
const CURRENT = '[aria-current]:not([aria-current=false]),.active,.current';

const textOn = (control: Element): string =>
  squash(control instanceof HTMLInputElement ? control.value : control.textContent.slice(0, 100));

const isUnderRows = (control: Element): boolean =>
  control.getBoundingClientRect().top >= Number(latest.at(-1)?.getBoundingClientRect().bottom) - 2;

/** Whether the control is in a panel beside these rows, or nearer to another long table. */
function isForOther(control: Element): boolean {
  const { top, bottom, left, right } = control.getBoundingClientRect();
  const [row, box] = [latest[0] as Element, latest[0]?.parentElement?.getBoundingClientRect() ?? new DOMRect()];
  const panel = closest(control, (each) => each.matches('aside') || getComputedStyle(each).position === 'fixed');
  if (panel && !panel.contains(row) && (right < box.left || left > box.right)) return true;
  const gapTo = (table: Element): number =>
    Math.max(0, table.getBoundingClientRect().top - bottom, top - table.getBoundingClientRect().bottom);
  const own = latest[0]?.closest(TABLE);
  const isOther = (table: Element): boolean =>
    !table.contains(control) &&
    !table.contains(own ?? null) &&
    table.querySelector('th') !== null &&
    rowsOf(table).length > SMALLEST_PAGE;
  return [...document.querySelectorAll(TABLE)].some((table) => own && isOther(table) && gapTo(table) < gapTo(own));
}

/** How surely the control turns the page that way. A wizard and a calendar have a "Next" too, but no pager around it. */
function fitOf(control: Element, way: Way): number {
  const { markup, words, sign, doubleSign, icon, step } = MEANINGS[way];
  const text = textOn(control);
  const label = `${text} ${control.ariaLabel ?? ''} ${control.getAttribute('title') ?? ''}`;
  const classes = `${control.getAttribute('class')} ${control.id} ${control.parentElement?.childElementCount === 1 ? control.parentElement.className : ''}`;
  const pager = control.closest(PAGER);
  if (markup.test(control.getAttribute('rel') ?? '')) return 6;
  if (text.length > 30) return 0;
  const isNamed = words.test(label) || markup.test(classes);
  if (isNamed && /page|seite/i.test(label + classes)) return 5;
  const isBare =
    text
      .replace(/[^\p{L} ]/gu, '')
      .trim()
      .split(' ').length === 1;
  const isFullPage =
    latest.length >= SMALLEST_PAGE || /page \d|\d ?[-–] ?\d/i.test(control.parentElement?.textContent ?? '');
  const isInWizard = (): boolean =>
    Boolean((control as Partial<HTMLButtonElement>).form) || WIZARD.test(document.body.innerText);
  const mayTurn = (): boolean => pager !== null || control.matches('a[href]') || (isFullPage && !isInWizard());
  if ((sign.test(text) || (isNamed && (isBare || pager))) && mayTurn()) return 4;
  if (way === 'next' && MORE.test(text) && !control.ariaHasPopup && isUnderRows(control)) return 3;
  if (pager && !text && control.querySelector(`:is(${icon}):not([class*=double i],[class*=chevrons])`)) return 3;
  const current = pager && /^\d+$/.test(text) && pager.querySelector(CURRENT)?.textContent;
  if (current && Number(text) === Number(current) + step) return 2;
  return pager && doubleSign.test(text) ? 1 : 0;
}

const isOff = (control: Element): boolean =>
  isDisabled(control) ||
  control.matches('.disabled,.disabled > *,[class*="-disabled"],a:not([href],[onclick],[role],[tabindex])');

/** The control that leads to the rows before or after these: the nearest to them, and of those the surest. `toStart` prefers one that skips pages. */
export function pageControl(way: Way, toStart?: boolean): number | undefined {
  const rows = new Set(latest);
  for (
    let around: Element | null | undefined = latest.at(-1)?.parentElement, searched: Element | undefined;
    around;
    [searched, around] = [around, parentOf(around)]
  ) {
    const fitting = queryDeep(around, CONTROLS)
      .filter((control) => !searched?.contains(control) && !closest(control, (each) => rows.has(each)))
      .map((control) => ({ control, fit: fitOf(control, way) }))
      .filter(({ control, fit }) => fit > 0 && isRendered(control) && !isForOther(control));
    const [best] = fitting.sort((a, b) => b.fit - a.fit);
    if (best) return isOff(best.control) ? undefined : shownId((toStart && firstBeside(best.control)) || best.control);
  }
  return undefined;
}

const scrollArea = (): Element | undefined =>
  closest(latest.at(-1) ?? null, (each) => each !== document.documentElement && scrollsVertically(each));

/** Whether the rows are in an area that scrolls by itself, and whether there is room to scroll them that way. */
export function roomToScroll(way: Way): { isOwn: boolean; hasRoom: boolean } {
  const own = scrollArea();
  const { scrollTop, scrollHeight, clientHeight } = own ?? document.scrollingElement ?? document.documentElement;
  const room = way === 'next' ? scrollHeight - clientHeight - scrollTop : scrollTop;
  return { isOwn: own !== undefined, hasRoom: latest.length > 0 && room > 2 };
}

const ends = (): string =>
  [latest[0], latest.at(-1)]
    .map((row) => `${row?.isConnected} ${row?.textContent} ${row?.parentElement?.childElementCount}`)
    .join();
let endsBefore = '';

export const haveRowsChanged = (): boolean => ends() !== endsBefore;

/** Scrolls the last row to the top, or the first to the bottom, so that it is still drawn. Tells whether the page has set a timer. */
export async function scrollRows(way: Way): Promise<boolean> {
  const timers = timersSet();
  endsBefore = ends();
  (way === 'next' ? latest.at(-1) : latest[0])?.scrollIntoView({
    block: way === 'next' ? 'start' : 'end',
    inline: 'nearest',
    behavior: 'instant',
  });
  await nextFrame();
  await nextFrame();
  return timersSet() > timers;
}

/** The control that leads straight to the first page, if the pager of this one begins with such. */
function firstBeside(control: Element): Element | undefined {
  const first = control.closest(PAGER)?.querySelector(CONTROLS);
  return first &&
    FIRST.test(`${textOn(first)}|${first.ariaLabel}|${first.getAttribute('title')}`) &&
    isRendered(first) &&
    !isOff(first)
    ? first
    : undefined;
}

/** What the page says around a list. */
import { isRendered, squash } from '@szkrabok/driver/page';
import { plainText } from '../../text/page/plain-text.ts';

const RANGE = /(\d+) ?(?:[-–]|to|bis|à) ?(\d+) (?:of|von|sur|de|di|van) (\d[\d,.]*)/g;
const LEVELS = 4;

/** The total in words such as "1–20 of 95", if their range is that of these rows. */
export function countBeside(rows: Element[]): number | undefined {
  let around = rows[0]?.parentElement;
  for (let level = 0; level < LEVELS && around?.parentElement; level++) {
    const beside = [...around.parentElement.childNodes].filter(
      (each) => each !== around && Number(each.textContent?.length) < 500,
    );
    const texts = beside.map((each) => (each instanceof Element ? plainText(each) : each.textContent));
    for (const [, from, to, total = ''] of texts.join('\n').matchAll(RANGE))
      if (Number(to) - Number(from) + 1 === rows.length) return Number(total.replace(/\D/g, ''));
    around = around.parentElement;
  }
  return undefined;
}

/** The last heading before the row, and the tabs that are chosen before it. */
export function headingOver(row: Element | undefined): string {
  const before = (selector: string): Element[] =>
    [...document.querySelectorAll(selector)].filter(
      (each) => row && each.compareDocumentPosition(row) === Node.DOCUMENT_POSITION_FOLLOWING && isRendered(each),
    );
  const titles = [...before('h1,h2,h3,h4,caption').slice(-1), ...before('[role=tab][aria-selected=true]')];
  return titles
    .map(({ textContent }) => squash(textContent.replace(/\(\d+\)|\bpage \d+( of \d+)?|\b\d+(?= \p{L})/giu, '')))
    .join('\n');
}

function stepTo({ localName, id, classList }: Element, isItem: boolean): string {
  if (!isItem && /^\D+$/.test(id)) return `#${CSS.escape(id)}`;
  return classList[0] ? `${localName}.${CSS.escape(classList[0])}` : localName;
}

/** A selector for these siblings and nothing else, if their nearest ancestors give one. */
export function selectorOf(items: Element[]): string | undefined {
  let selector = items[0] && stepTo(items[0], true);
  for (
    let around = items[0]?.parentElement, level = 0;
    around && level < LEVELS;
    around = around.parentElement, level++
  ) {
    selector = `${stepTo(around, false)} > ${selector}`;
    if ([...document.querySelectorAll(selector)].filter(isRendered).length === items.length) return `css=${selector}`;
  }
  return undefined;
}

/** The calendar that the dropdown being followed has opened. */
import { idOf, isDrawn, isOpaque, nextFrame, parentOf, queryDeep } from '@szkrabok/driver/page';
import { openLists } from '../../dropdown/page/dropdown.ts';

export interface Calendar {
  /** What shows the number of a day, with the attributes that may spell its date out. */
  cells: { id: number; names: string[] }[];
  /** The wordless buttons above the days, with their rough distance to the right of the middle. */
  arrows: { id: number; x: number }[];
}

const showsPointer = (element: Element | null): boolean =>
  element !== null && getComputedStyle(element).cursor === 'pointer';

const leftOf = (element: Element): number => element.getBoundingClientRect().left;

export async function calendar(): Promise<Calendar> {
  await nextFrame();
  const all = [...new Set(openLists().flatMap((list) => queryDeep(list, '*')))].filter(isDrawn);
  const namesOf = (element: Element): string[] =>
    [...element.attributes].flatMap(({ name, value }) =>
      /^(aria-label|title|datetime|data-)/.test(name) && /\d{4}/.test(value) ? value : [],
    );
  const cells = all.filter((each) => /^\s*\d\d?\s*$/.test(each.textContent) && namesOf(each).length > 0);
  const top = cells[0]?.getBoundingClientRect().top ?? 0;
  const arrows = all.filter((each) => {
    const { bottom, width } = each.getBoundingClientRect();
    const pressable = each.matches('button,a') || (showsPointer(each) && !showsPointer(parentOf(each)));
    const wordless = !/[\p{L}\p{N}]/u.test(each instanceof HTMLElement ? each.innerText : '');
    return pressable && wordless && bottom <= top && width < 80 && isOpaque(each);
  });
  const middle = (Math.min(...cells.map(leftOf)) + Math.max(...cells.map(leftOf))) / 2;
  return {
    cells: cells.map((cell) => ({ id: idOf(cell), names: namesOf(cell) })),
    arrows: arrows.map((arrow) => ({ id: idOf(arrow), x: Math.round((leftOf(arrow) - middle) / 10) })),
  };
}

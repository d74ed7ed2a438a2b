import { closest, isChecked, textOf } from '@szkrabok/driver/page';
import { locatorName, locatorRole } from './roles.ts';
import { ancestorsOf, ownTexts } from './search.ts';

const LIST = '[role=listbox],[role=combobox],[role=menu]';
const MOST = { levels: 6, elements: 20, length: 100 };

/** Whether it is in something that is drawn over the page, as a menu is. */
export function floats(element: Element, levels = Infinity): boolean {
  const isOver = (each: Element): boolean => /absolute|fixed/.test(getComputedStyle(each).position);
  return [element, ...ancestorsOf(element)].slice(0, levels).some(isOver);
}

/** The words of the option, radio button or checkbox that a click on the element chooses. */
export function choiceOf(element: Element): string | undefined {
  const box = closest(element, (each) => each instanceof HTMLLabelElement) as HTMLLabelElement | undefined;
  const control = box?.control ?? element;
  if (isChecked(control) !== undefined) return locatorName(control, locatorRole(control)) || undefined;
  const inner = element.getElementsByTagName('*');
  if (element.matches(`input,select,textarea,[aria-expanded],${LIST}`) || inner[MOST.elements]) return undefined;
  if (!element.closest(`[role=option],${LIST}`) && !floats(element, MOST.levels)) return undefined;
  // An option may go on with a description.
  const first = [element, ...inner].find((each) => ownTexts(each).length > 0 && textOf(each));
  const words = first && (first === element || first.matches('mark,em,b,strong') ? textOf(element) : textOf(first));
  return words && words.length <= MOST.length ? words : undefined;
}

import { shownName } from '../controls/describe.ts';
import { required } from '../dom/ids.ts';
import { textOf } from '../dom/names.ts';
import { roleOf } from '../dom/roles.ts';
import { closest } from '../dom/tree.ts';
import { isListItem } from '../screen/layout.ts';
import { lookUp } from './look-up.ts';

/** Whether the name that a control had has passed to another. Some lists keep their rows, and move the content through them. */
export function isReused(id: number, name: string): boolean {
  const element = required(id);
  const start = name.replace(/…$/, '');
  if (shownName(element, roleOf(element)).includes(start) || textOf(element).includes(start)) return false;
  if (!closest(element, (each) => isListItem(each, roleOf(each)))) return false;
  const { ids } = lookUp({ name }, false);
  return ids.length === 1 && ids[0] !== id;
}

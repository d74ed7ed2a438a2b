import type { Widget } from '../field/widget.ts';
import { chooseFromDropdown } from './choose.ts';

/** A dropdown that the page draws, with or without a hidden select behind it. */
export const dropdownField: Widget = {
  matches: ({ tag, hasList }) => tag === 'select' || hasList,
  select: chooseFromDropdown,
  instead: 'interact_select',
};

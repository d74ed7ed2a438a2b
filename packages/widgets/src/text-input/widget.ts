import { chooseFromDropdown } from '../dropdown/choose.ts';
import type { Widget } from '../field/widget.ts';
import { typeInInput } from './type.ts';

export const textInput: Widget = {
  matches: ({ isTextInput }) => isTextInput,
  type: typeInInput,
  select: chooseFromDropdown,
};

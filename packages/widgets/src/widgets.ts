import { calendarField } from './calendar/widget.ts';
import { cell } from './cell/widget.ts';
import { codeBoxes } from './code-boxes/widget.ts';
import { dropdownField } from './dropdown/widget.ts';
import { editor } from './editor/widget.ts';
import type { Field } from './field/page/fields.ts';
import type { Widget } from './field/widget.ts';
import { fileInput } from './file/widget.ts';
import { nativeSelect } from './native-select/widget.ts';
import { sectionsField } from './sections/widget.ts';
import { slider } from './slider/widget.ts';
import { textarea } from './terminal/widget.ts';
import { textInput } from './text-input/widget.ts';
import { toggle } from './toggle/widget.ts';

/** The first that matches a field is its kind, so a special case stands before the general one. */
const WIDGETS = [
  nativeSelect,
  fileInput,
  toggle,
  sectionsField,
  calendarField,
  textarea,
  editor,
  codeBoxes,
  textInput,
  dropdownField,
  slider,
  cell,
];

export const widgetFor = (field: Field): Widget | undefined => WIDGETS.find((widget) => widget.matches(field));

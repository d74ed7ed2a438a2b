/** The walker's methods for entering values. */
import { calendar } from './calendar/page/calendar.ts';
import * as cell from './cell/page/cell.ts';
import * as dropdown from './dropdown/page/dropdown.ts';
import * as clipboard from './editor/page/clipboard.ts';
import { selectWords } from './editor/page/words.ts';
import { accepts, fieldNow, inspectField } from './field/page/fields.ts';
import * as typing from './field/page/typing.ts';
import * as sections from './sections/page/sections.ts';
import { sliderValue } from './slider/page/slider.ts';
import * as terminal from './terminal/page/terminal.ts';

export const widgetMethods = {
  ...dropdown,
  ...clipboard,
  ...typing,
  ...cell,
  ...sections,
  ...terminal,
  selectWords,
  sliderValue,
  calendar,
  accepts,
  fieldNow,
  inspectField,
};

type WidgetMethods = typeof widgetMethods;

declare module '@szkrabok/driver/page' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- this merges with the driver's interface
  interface Methods extends WidgetMethods {}
}

/** MUI X's date fields and Radix's controls. `held` has what the components themselves hold. */
import { DatePicker, DateTimeField, LocalizationProvider } from '@mui/x-date-pickers';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import dayjs from 'dayjs';
import { DropdownMenu, Select, Slider, Switch, unstable_OneTimePasswordField as Code } from 'radix-ui';
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';

const held = ((window as unknown as { held: object }).held = {});
const keep = (name: string) => (value) => (held[name] = value?.format?.('YYYY-MM-DD HH:mm') ?? value);
const panel = { background: 'white', border: '1px solid' };

createRoot(document.body.appendChild(document.createElement('div'))).render([
  h(
    LocalizationProvider,
    { dateAdapter: AdapterDayjs },
    h(DatePicker, { label: 'Birthday', defaultValue: dayjs('1990-02-11'), onChange: keep('birthday') }),
    h(DateTimeField, { label: 'Meeting', onChange: keep('meeting') }),
  ),
  h(
    Slider.Root,
    {
      defaultValue: [20],
      step: 2,
      onValueChange: keep('volume'),
      style: { display: 'flex', position: 'relative', height: 20 },
    },
    h(Slider.Thumb, { 'aria-label': 'Volume', style: { ...panel, display: 'block', width: 16, height: 16 } }),
  ),
  h(Switch.Root, { 'aria-label': 'Alerts', onCheckedChange: keep('alerts'), style: { height: 20 } }),
  h(
    Select.Root,
    { onValueChange: keep('fruit') },
    h(Select.Trigger, { 'aria-label': 'Fruit' }, h(Select.Value, { placeholder: 'Choose' })),
    h(
      Select.Portal,
      null,
      h(
        Select.Content,
        { style: panel },
        h(
          Select.Viewport,
          null,
          ['Apple', 'Plum'].map((value) => h(Select.Item, { value }, h(Select.ItemText, null, value))),
        ),
      ),
    ),
  ),
  h(
    Code.Root,
    { onValueChange: keep('code') },
    ...Array.from({ length: 6 }, () => h(Code.Input, { style: { width: 24 } })),
  ),
  h('button', { onClick: () => keep('rename')('page') }, 'Rename'),
  h(
    DropdownMenu.Root,
    { modal: false },
    h(DropdownMenu.Trigger, null, 'File'),
    h(
      DropdownMenu.Portal,
      null,
      h(
        DropdownMenu.Content,
        { style: panel },
        h(DropdownMenu.Item, { onSelect: () => keep('rename')('menu') }, 'Rename ', h('span', null, '⌘ R')),
      ),
    ),
  ),
]);

/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Choice, ShownPicker } from '../wire/to-viewer.ts';
import type { Connection } from './connection.ts';
import { Sheet } from './sheet.tsx';
import { useUpload } from './upload.tsx';

const ROWS = 10;

function optionsOf(choices: Choice[], value: string): JSX.Element[] {
  const option = ({ index, label, disabled }: Choice): JSX.Element => (
    <option value={index} disabled={disabled} selected={String(index) === value}>
      {label}
    </option>
  );
  return choices.flatMap((choice, at) => {
    const { group } = choice;
    if (group === undefined) return option(choice);
    if (choices[at - 1]?.group === group) return [];
    const end = choices.findIndex((each, index) => index > at && each.group !== group);
    return <optgroup label={group}>{choices.slice(at, end < 0 ? undefined : end).map(option)}</optgroup>;
  });
}

/** Stands in for a select's list, an input's calendar, or the system's file chooser. */
export function PickerSheet({ connection, picker }: { connection: Connection; picker: ShownPicker }): JSX.Element {
  const isBrowsing = useRef(false);
  const isAnswered = useRef(false);
  const upload = useUpload(connection);
  function pick(answer: { value?: string; files?: string[] } = {}): void {
    // Choosing an option fires both change and click.
    if (isAnswered.current) return;
    isAnswered.current = true;
    connection.send({ type: 'pick', id: picker.id, ...answer });
    connection.set({ picker: undefined });
  }
  const shared = {
    cancel: 'Cancel',
    onCancel: () => pick(),
    onAccept: (form: FormData) => pick({ value: String(form.get('value')) }),
  };

  if (picker.kind === 'files') {
    const send = (form: FormData): void => void upload.send(form).then((files) => files && pick({ files }));
    return (
      <Sheet {...shared} title={`The page asks for ${picker.multiple ? 'files' : 'a file'}`} onAccept={send}>
        <input
          type="file"
          name="files"
          aria-label="File"
          multiple={picker.multiple}
          required
          onChange={(event) => event.currentTarget.form?.requestSubmit()}
        />
        {upload.progress}
      </Sheet>
    );
  }
  const title = picker.label || 'Choose';
  if (picker.kind === 'value') {
    const { type, value, min, max } = picker;
    return (
      <Sheet {...shared} title={title} accept="Set">
        <input name="value" aria-label="Value" type={type} defaultValue={value} min={min} max={max} />
      </Sheet>
    );
  }
  const { choices, value } = picker;
  const groups = new Set(choices.map(({ group }) => group).filter(Boolean)).size;
  return (
    <Sheet {...shared} title={title}>
      <select
        name="value"
        aria-label="Options"
        size={Math.max(2, Math.min(ROWS, choices.length + groups))}
        onKeyDown={(event) => {
          isBrowsing.current = true;
          if (event.key === 'Enter') pick({ value: event.currentTarget.value || undefined });
        }}
        onPointerDown={() => (isBrowsing.current = false)}
        onChange={(event) => isBrowsing.current || pick({ value: event.currentTarget.value })}
        onClick={({ target }) =>
          target instanceof HTMLOptionElement && target.selected && pick({ value: target.value })
        }
      >
        {optionsOf(choices, value)}
      </select>
    </Sheet>
  );
}

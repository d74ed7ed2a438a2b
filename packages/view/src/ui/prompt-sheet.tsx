/** @jsxImportSource preact */
import type { ShownPrompt } from '@szkrabok/prompts';
import type { JSX } from 'preact';
import type { Connection } from './connection.ts';
import { Sheet } from './sheet.tsx';
import { useUpload } from './upload.tsx';

interface Look {
  title: string;
  accept?: string;
  cancel?: string;
  /** Extra text shown below the browser's own message. */
  advice?: string;
}

const LOOKS: Record<string, Look> = {
  alert: { title: 'The page says', accept: 'OK' },
  confirm: { title: 'The page asks', accept: 'OK', cancel: 'Cancel' },
  prompt: { title: 'The page asks', accept: 'OK', cancel: 'Cancel' },
  beforeunload: {
    title: 'Leave this page?',
    accept: 'Leave',
    cancel: 'Stay',
    advice: 'Your changes may not be saved.',
  },
  authentication: { title: 'Sign in', accept: 'Sign in', cancel: 'Cancel' },
  permission: { title: 'Permission', accept: 'Allow', cancel: 'Block' },
  clipboard: { title: 'Paste', accept: 'Allow', cancel: 'Block', advice: 'It gets only what you put here.' },
  passkey: {
    title: 'Passkey',
    cancel: 'Cancel',
    advice: 'A passkey cannot be used through the view. Cancel, and choose another way.',
  },
  print: { title: 'Print', accept: 'Save as PDF', cancel: 'Cancel', advice: 'The PDF will be among the downloads.' },
  'file-picker': { title: 'Open a file', accept: 'Open', cancel: 'Cancel' },
  'folder-picker': {
    title: 'Open a folder',
    accept: 'Open',
    cancel: 'Cancel',
    advice: "Give a folder's path on the browser's machine.",
  },
  'save-picker': {
    title: 'Save a file',
    accept: 'Save',
    cancel: 'Cancel',
    advice: 'The file will be among the downloads.',
  },
};

/** Stands in for one of the browser's own dialogs and prompts. */
export function PromptSheet({ connection, prompt }: { connection: Connection; prompt: ShownPrompt }): JSX.Element {
  const { id, type, message, preset } = prompt;
  const { advice, ...look } = LOOKS[type] ?? { title: 'The browser asks', accept: 'OK', cancel: 'Cancel' };
  const upload = useUpload(connection);
  async function accept(form: FormData): Promise<void> {
    const text = form.getAll('text').join(':');
    const files = type === 'file-picker' ? await upload.send(form) : undefined;
    if (files || type !== 'file-picker') connection.send({ type: 'prompt', id, accept: true, text, files });
  }
  return (
    <Sheet
      {...look}
      onAccept={(form) => void accept(form)}
      onCancel={() => connection.send({ type: 'prompt', id, accept: false })}
    >
      {message && <p dir="auto">{message}</p>}
      {advice && <p class="muted">{advice}</p>}
      {/^(prompt|clipboard|folder-picker)$/.test(type) && (
        <input name="text" aria-label="Answer" defaultValue={preset} autocomplete="off" />
      )}
      {type === 'file-picker' && <input type="file" name="files" aria-label="File" multiple required />}
      {upload.progress}
      {type === 'authentication' && (
        <>
          <input name="text" aria-label="User name" placeholder="User name" autocomplete="off" autocapitalize="off" />
          <input name="text" aria-label="Password" placeholder="Password" type="password" autocomplete="off" />
        </>
      )}
    </Sheet>
  );
}

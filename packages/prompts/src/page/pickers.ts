/** The protocol can only cancel these pickers. So the page gets real handles to copies, in a storage bucket of their own. */
import { ask, isOn } from './ask.ts';
import { bucketsOf, type Question } from './messages.ts';
import { type Native, wrap } from './wrap.ts';

interface Options {
  multiple?: boolean;
  suggestedName?: string;
}

async function pick(question: Question, native: Native): Promise<unknown> {
  const answer = await ask(question);
  if (answer.kind === 'pass') return native();
  if (answer.kind !== 'files') throw new DOMException('The user aborted a request.', 'AbortError');
  const root = await (await bucketsOf().open(answer.bucket)).getDirectory();
  const handles = await Promise.all(
    answer.names.map((name) => (question.kind === 'folder' ? root.getDirectoryHandle(name) : root.getFileHandle(name))),
  );
  return question.kind === 'open' ? handles : handles[0];
}

export function wrapPickers(): void {
  const guard = (name: string, question: (options: Options) => Question): void =>
    wrap(window, name, (native, [options]) => (isOn() ? pick(question(options ?? {}), native) : native()));
  guard('showOpenFilePicker', ({ multiple }) => ({ kind: 'open', multiple: Boolean(multiple) }));
  guard('showSaveFilePicker', ({ suggestedName }) => ({ kind: 'save', name: String(suggestedName ?? '') }));
  guard('showDirectoryPicker', () => ({ kind: 'folder' }));
}

import type { PageApi } from '../wire/page.ts';
import { watchFocus } from './focus.ts';
import { focusedElement, nameScriptedEvent, onInput, post, stop, tellRecorder } from './link.ts';
import { isPicking, pick, watchPickers } from './pickers.ts';
import { showQuestion } from './question.ts';

const FIELD =
  'textarea, input:not([type=button], [type=submit], [type=checkbox], [type=radio], [type=file]), :read-write';

function watchCursor(): void {
  let last = '';
  onInput(['mouseover'], (target) => {
    const own = getComputedStyle(target).cursor.replace(/.*,\s*/, '');
    const cursor = own === 'auto' && target.matches(FIELD) ? 'text' : own;
    if (cursor !== last) post({ type: 'cursor', cursor: (last = cursor) });
  });
}

function paste(text: string): boolean {
  const target = focusedElement();
  if (!target || !document.hasFocus() || target.matches('iframe, frame')) return false;
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true });
  const taken = !target.dispatchEvent(event);
  if (taken) tellRecorder(target, text);
  return taken;
}

/** Runs in an isolated world of each frame of a watched tab. Reports what a screencast lacks: pickers, cursor, focus. */
export function start(scriptedEvent: string): PageApi {
  nameScriptedEvent(scriptedEvent);
  watchPickers();
  watchCursor();
  if (window === top) {
    post({ type: 'hello' });
    watchFocus();
  }
  return { isPicking, pick, paste, showQuestion, stop };
}

import { fieldIn, isControl, textOf } from './field.ts';

/** Replaces the input's text, which must all be selected. Returns false if the editor ignores synthetic paste events. */
export function paste(text: string, [[input]]: [Element[]]): boolean {
  const field = input && fieldIn(input);
  if (!field) return false;
  if (!isControl(field) && !isBare(field)) return offer(field, text);
  put(field, text);
  return true;
}

/** Repairs text typed into a bare contenteditable, where blank lines double, tabs vanish and indents become no-break spaces. */
export function mend(text: string, [inputs]: [Element[]]): void {
  for (const field of inputs.map(fieldIn))
    if (!isControl(field) && isBare(field) && squeezed(textOf(field)) === squeezed(text) && textOf(field) !== text)
      put(field, text);
}

const squeezed = (text: string): string => text.replace(/\s+/g, '');

/** No editor library manages the element: it holds only what Chromium makes of typed text. */
function isBare(field: Element): boolean {
  return !field.querySelector(':not(div, br, span[style*=white-space]), [class], [data-slate-node], [data-contents]');
}

/** Gives whether an editor took the text as a paste. */
function offer(field: Element, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  if (field.matches('.ProseMirror')) clipboardData.setData('text/html', text.split('\n').map(slice).join(''));
  const init = { bubbles: true, cancelable: true, composed: true };
  const events = [
    new ClipboardEvent('paste', { ...init, clipboardData }),
    new InputEvent('beforeinput', { ...init, inputType: 'insertFromPaste', dataTransfer: clipboardData }),
  ];
  return events.some((event) => !field.dispatchEvent(event));
}

/** ProseMirror drops blank lines from plain text, and indents from HTML that has no `data-pm-slice` attribute. */
function slice(line: string): string {
  const paragraph = preserving('p', line);
  paragraph.dataset.pmSlice = '1 1 []';
  return paragraph.outerHTML;
}

function put(field: Element, text: string): void {
  // Uses the prototype's setter, because React ignores a value set through its own setter on the element.
  if (isControl(field))
    Reflect.set(
      Object.getPrototypeOf(field),
      'value',
      field.maxLength < 0 ? text : text.slice(0, field.maxLength),
      field,
    );
  else field.replaceChildren(preserving('span', text));
  field.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste', bubbles: true, composed: true }));
}

function preserving(tag: 'p' | 'span', text: string): HTMLElement {
  const element = document.createElement(tag);
  element.style.whiteSpace = 'pre-wrap';
  element.textContent = text;
  return element;
}

/** What a field holds. */
import { drawnText } from './editor-text.ts';
import { editorPart, isKeyReceiver, surfaceOf } from './editors.ts';
import { editContextOf, isEditingHost, isFileInput, isNativeField } from '../dom/roles.ts';

export function isChecked(element: Element): boolean | 'mixed' | undefined {
  if (element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio')) {
    return element.indeterminate ? 'mixed' : element.checked;
  }
  const state = element.ariaChecked;
  return state === null ? undefined : state === 'mixed' ? state : state === 'true';
}

/** `innerText` counts an empty line twice where it is a block with a <br> in it, and takes a placeholder for text. */
function editedText(host: HTMLElement): string {
  const children = [...host.childNodes];
  const isLine = (node: Node): node is HTMLElement =>
    node instanceof HTMLElement && getComputedStyle(node).display === 'block';
  const text =
    children.length > 0 && children.every(isLine)
      ? children.map((line) => line.innerText.replace(/\n$/, '')).join('\n')
      : host.innerText;
  const trimmed = text.replace(/\ufeff/g, '').replace(/\n+$/, '');
  const hint = host.querySelector<HTMLElement>('[contenteditable=false]');
  return hint?.innerText.trim() === trimmed.trim() && getComputedStyle(hint).pointerEvents === 'none' ? '' : trimmed;
}

/** The text in a field, or undefined for what is no field. */
export function contentOfField(element: Element): string | undefined {
  if (isEditingHost(element)) return editedText(element);
  const surface = editorPart(element) instanceof Element ? element : isKeyReceiver(element) && surfaceOf(element);
  if (surface) return drawnText(surface);
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((option) => option.label).join(', ');
  if (isFileInput(element)) return [...(element.files ?? [])].map((file) => file.name).join(', ');
  if (isNativeField(element))
    return /^(checkbox|radio|button|submit|reset|image)$/.test(element.type) ? undefined : element.value;
  return editContextOf(element)?.text ?? element.ariaValueText ?? element.ariaValueNow ?? undefined;
}

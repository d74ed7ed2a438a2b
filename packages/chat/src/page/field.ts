const FIELD = 'textarea, input:not([type]), input[type=text], [contenteditable]';

/** The selector may name a wrapper around the field. */
export function fieldIn(input: Element): Element {
  return input.matches(FIELD) ? input : (input.querySelector(FIELD) ?? input);
}

export function isControl(element: Element): element is HTMLTextAreaElement | HTMLInputElement {
  return element instanceof HTMLTextAreaElement || element instanceof HTMLInputElement;
}

export function textOf(element: Element): string {
  if (isControl(element)) return element.value;
  return element instanceof HTMLElement ? element.innerText : (element.textContent ?? '');
}

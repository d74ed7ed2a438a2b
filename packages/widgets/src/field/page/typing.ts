/** What happens around typing: the caret, the page's reaction, and leaving the field. */
import {
  contentOfField,
  currentElement,
  focused,
  idOf,
  isEditingHost,
  isRendered,
  nextFrame,
  parentOf,
  required,
  timersSet,
} from '@szkrabok/driver/page';
import { type Field, fieldNow } from './fields.ts';
import { hasFrame, layerOf, textsShown } from './parts.ts';

const isTextControl = (element: Element): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

let reaction: { timers: number; changed: Set<Node>; observer: MutationObserver } | undefined;

export interface Surroundings {
  /** It was opened for one edit, as for renaming, and leaving it would end that. */
  inline: boolean;
  /** Its own markup says that leaving it sends the form. */
  sendsOnLeaving: boolean;
  searches: boolean;
  /** It has no frame of its own, like the caret among tags. */
  bare: boolean;
}

/** Starts to follow what the page does about the typing. */
export function beginTyping(id: number): Surroundings {
  const element = required(id);
  const changed = new Set<Node>();
  reaction?.observer.disconnect();
  const observer = new MutationObserver((records) => {
    for (const { target, addedNodes } of records)
      for (const node of [target, ...addedNodes]) if (node !== element) changed.add(node);
    if (changed.size > 200) observer.disconnect();
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  reaction = { timers: timersSet(), changed, observer };
  const labelled = isTextControl(element) && (Boolean(element.labels?.length) || Number(element.form?.length) > 1);
  return {
    inline: focused() === element && !labelled,
    sendsOnLeaving: /submit\(/i.test(`${element.getAttribute('onchange')} ${element.getAttribute('onblur')}`),
    searches: element.matches('[type=search],[role=searchbox],[list],[role=search] *,search *'),
    bare: !hasFrame(element),
  };
}

export interface Typed {
  field: Field | undefined;
  /** The page changed something else, or set a timer. */
  reacted: boolean;
  /** It opened something over the page, such as suggestions. */
  opened: boolean;
}

/** The field after the typing. A completion that the page offers as selected text is not yet part of it. */
export function endTyping(id: number): Typed {
  const [element, field] = [currentElement(id), fieldNow(id)];
  const changed = [...(reaction?.changed ?? [])].filter((node) => node instanceof Element);
  const reacted = changed.length > 0 || timersSet() > (reaction?.timers ?? 0);
  reaction?.observer.disconnect();
  reaction = undefined;
  if (!element || !field) return { field, reacted, opened: false };
  if (isTextControl(element) && element.selectionStart && element.selectionEnd === element.value.length)
    field.content = element.value.slice(0, element.selectionStart);
  const opened = changed.some((each) => each.textContent.trim() && isRendered(each) && layerOf(each, element));
  return { field, reacted, opened };
}

/** Takes the focus from the field, and gives what it holds then. With `back`, it gets the focus again. */
export async function leave(id: number, back: boolean): Promise<Field | undefined> {
  const [element, timers] = [currentElement(id), timersSet()];
  if (!(element instanceof HTMLElement) || focused() !== element) return fieldNow(id);
  const caret = isTextControl(element) && { value: element.value, at: element.selectionStart };
  element.blur();
  // Frameworks draw in a microtask, or in a task soon after.
  await (timersSet() > timers ? nextFrame() : scheduler.postTask(() => undefined));
  const [now, field] = [currentElement(id), fieldNow(id)];
  if (!back || focused() || !(now instanceof HTMLElement)) return field;
  now.focus({ preventScroll: true });
  if (caret && caret.at !== null && isTextControl(now) && now.value === caret.value)
    now.setSelectionRange(caret.at, caret.at);
  return field;
}

/** Gives the focus to the element, with the caret at its end unless it had the focus. Says what has the focus then. */
export async function takeFocus(id: number, toEnd: boolean): Promise<number | undefined> {
  const element = required(id);
  if (focused() !== element && element instanceof HTMLElement) {
    const hadCaret = element.contains(getSelection()?.anchorNode ?? null);
    element.focus();
    if (toEnd && isTextControl(element) && element.selectionStart !== null)
      element.setSelectionRange(element.value.length, element.value.length);
    else if (toEnd && isTextControl(element)) getSelection()?.modify('move', 'forward', 'documentboundary');
    else if (toEnd && isEditingHost(element) && !hadCaret) {
      getSelection()?.selectAllChildren(element);
      getSelection()?.collapseToEnd();
    }
    // Editors learn of the focus and the caret from events that come later.
    if (!(element instanceof HTMLInputElement)) await nextFrame();
  }
  const now = focused() ?? (document.activeElement === element ? element : null);
  return now ? idOf(now) : undefined;
}

/** The text on either side of the selection. */
export function aroundCaret(id: number): [string, string] {
  const element = required(id);
  if (!isTextControl(element)) return ['', ''];
  const { value, selectionStart, selectionEnd } = element;
  return [value.slice(0, selectionStart ?? value.length), value.slice(selectionEnd ?? value.length)];
}

/** The texts beside a field, where a tag input puts what it takes. */
export function textsBeside(id: number): string[] {
  let around = currentElement(id);
  for (let level = 0; around && level < 3 && around !== document.body; level++) around = parentOf(around) ?? around;
  return around && around.getElementsByTagName('*').length < 500 ? textsShown(around) : [];
}

/** The text from the start of a field to the end of the editable element that has the focus, if that is another. */
export function textUpToFocus(id: number): string | undefined {
  const [first, last] = [currentElement(id), focused()];
  if (!first || !last || last === first || !isEditingHost(last)) return undefined;
  const range = new Range();
  range.setStartBefore(first);
  range.setEndAfter(last);
  return range.toString();
}

export const timerCount = (): number => timersSet();

const DOCUMENT_LENGTH = 200;

/** Whether a field for several lines holds more than a note, or has a part of its text selected. */
export function holdsDocument(id: number): boolean {
  const element = required(id);
  const text = element instanceof HTMLInputElement ? '' : (contentOfField(element) ?? '');
  const hasSelection =
    element instanceof HTMLTextAreaElement
      ? element.selectionStart !== element.selectionEnd
      : getSelection()?.isCollapsed === false;
  return text !== '' && (hasSelection || text.includes('\n') || text.length > DOCUMENT_LENGTH);
}

/** Keys, text, choices and files. */
import {
  focused,
  isFileInput,
  isKeyReceiver,
  isPassword,
  namesOf,
  type Naming,
  secretFieldOf,
} from '@szkrabok/driver/page';
import { begin } from './effects.ts';
import { ended, modifiersOf, onInput, post } from './link.ts';
import { named } from './naming.ts';
import { decide } from './pointer.ts';

const NO_KEY = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock|Dead|Process|Unidentified|F5|F11|F12)$/;
/** With the shortcut key, these work the browser or the clipboard, whose effects are recorded by themselves. */
const BROWSER_SHORTCUT = /^([lnrtvw]|Tab)$/i;
const EDITING_SHORTCUT = /^([acxyz]|Arrow\w+|Home|End|Backspace|Delete|Insert)$/i;
const PICKED_TYPE = /^(range|color|date|datetime-local|time|month|week)$/;

type TextField = HTMLInputElement | HTMLTextAreaElement;

const isEditor = (element: Element): boolean =>
  (element instanceof HTMLElement && element.isContentEditable) || isKeyReceiver(element);

const isTextField = (element: Element): element is TextField =>
  element.matches(
    'textarea,input:not([type=checkbox],[type=radio],[type=file],[type=button],[type=submit],[type=reset],[type=image])',
  ) && !isKeyReceiver(element);

const isPicker = (element: Element): boolean =>
  element instanceof HTMLSelectElement || (element instanceof HTMLInputElement && PICKED_TYPE.test(element.type));

/** The field that the person is entering a value in, named before the first character could change its name. */
let current: { field: Element; naming: Naming | undefined } | undefined;

function namingOf(field: Element): Naming | undefined {
  if (current?.field !== field) current = { field, naming: named(field) };
  return current.naming;
}

function report(field: Element): void {
  if (field instanceof HTMLSelectElement)
    return post({
      type: 'select',
      labels: [...field.selectedOptions].map(({ label }) => label),
      naming: namingOf(field),
    });
  if (!isTextField(field)) return;
  const { kind, inputs = [field] } = secretFieldOf(field) ?? {};
  const [first = field] = inputs;
  post({
    type: 'fill',
    value: inputs.map(({ value }) => value).join(''),
    secret: kind ?? (isPassword(field) ? 'password' : undefined),
    names: namesOf(first),
    inBoxes: inputs.length > 1,
    naming: namingOf(first),
  });
}

function reportFiles(input: HTMLInputElement, byChooser: boolean): void {
  const names = [...(input.files ?? [])].map(({ name }) => name);
  post({ type: 'files', names, byChooser, naming: byChooser ? undefined : named(input) });
}

/** For an input that a script made and never put in the page, whose events reach no window. */
export function followChooser(input: HTMLInputElement): void {
  if (input.isConnected) return;
  const report = ({ isTrusted }: Event): void => void (isTrusted && reportFiles(input, true));
  input.addEventListener('change', report, { once: true, capture: true, signal: ended });
}

/** Whether the key does something in a field besides changing its text. */
function actsInField(field: Element, { key }: KeyboardEvent, hasShortcutKey: boolean): boolean {
  if (hasShortcutKey) return !EDITING_SHORTCUT.test(key);
  if (isPicker(field)) return false;
  const suggests =
    field instanceof HTMLInputElement ? field.type !== 'number' : field.hasAttribute('aria-autocomplete');
  return /^(Escape|F\d+|Enter)$/.test(key) || (suggests && /^Arrow(Up|Down)$/.test(key));
}

function keyDown(target: Element, event: KeyboardEvent): 'typed' | 'pressed' | undefined {
  const { key, ctrlKey, metaKey, altKey } = event;
  // Some keyboards type letters with Control and Alt together.
  const hasShortcutKey = metaKey || (ctrlKey && !altKey);
  const isCharacter = [...key].length === 1 && !hasShortcutKey;
  const isHistory = altKey && /^Arrow(Left|Right)$/.test(key);
  if (NO_KEY.test(key) || event.isComposing || isHistory || (hasShortcutKey && BROWSER_SHORTCUT.test(key)))
    return undefined;
  const inField = isTextField(target) || isPicker(target);
  if (inField && !actsInField(target, event, hasShortcutKey) && !(key === 'Tab' && current?.field === target))
    return undefined;
  if (isEditor(target) && isCharacter) return (post({ type: 'type', text: key }), 'typed');
  if (key === 'Tab' && !inField && !isEditor(target)) return undefined;
  decide();
  begin();
  const keys = [...(isCharacter && !altKey ? [] : modifiersOf(event)), key === ' ' ? 'Space' : key].join('+');
  const hasOwnFocus = !isEditor(target) && target !== document.body && target !== document.documentElement;
  post({ type: 'press', key: keys, on: hasOwnFocus ? { naming: namingOf(target) } : undefined });
  current = undefined;
  return 'pressed';
}

function pasted(target: Element, text: string): void {
  if (isEditor(target) && text) post({ type: 'paste', text, naming: named(target) });
  // A page spreads a pasted code over its boxes itself, with no event.
  else if (Number(secretFieldOf(target)?.inputs.length) > 1) void scheduler.postTask(() => report(target));
}

/** `scripted` names the event by which the live view says that it has just picked or pasted for the person. */
export function followEntries(scripted: string): void {
  // A script can make the browser send trusted `input` events, but no `beforeinput`, and no keys or presses.
  let editing: Element | undefined;
  let touched: Element | undefined;
  let key: ReturnType<typeof keyDown>;
  onInput(['pointerdown'], (target) => {
    [current, editing, key] = [undefined, undefined, undefined];
    touched = target.closest('label')?.control ?? target.closest('select,input') ?? target;
  });
  onInput(['keydown'], (target, event) => {
    touched = target;
    if (isPicker(target) && current?.field !== target) begin();
    key = keyDown(target, event);
  });
  onInput(['keyup'], () => (key = undefined));
  onInput(['beforeinput'], (target, { inputType, data }) => {
    if (isTextField(target) && !key) {
      if (current === undefined) begin();
      namingOf(secretFieldOf(target)?.inputs[0] ?? target);
      editing = target;
    } else if (isEditor(target) && !key && inputType === 'insertText' && data) post({ type: 'type', text: data });
  });
  onInput(['compositionend'], (target, { data }) => isEditor(target) && data && post({ type: 'type', text: data }));
  onInput(['input'], (target) => {
    if (editing === target || (isPicker(target) && touched === target) || target.matches(':autofill')) report(target);
    editing = undefined;
  });
  onInput(['keyup'], (target) => Number(secretFieldOf(target)?.inputs.length) > 1 && report(target));
  onInput(['change'], (target) => isFileInput(target) && reportFiles(target, false));
  onInput(['paste'], (target, { clipboardData }) => pasted(target, clipboardData?.getData('text/plain') ?? ''));
  const byView = (event: Event): void => {
    const [{ detail }, [target = focused()]] = [event as CustomEvent<string | null>, event.composedPath()];
    if (target instanceof Element) (detail ? pasted : report)(target, detail ?? '');
  };
  addEventListener(scripted, byView, { capture: true, signal: ended });
}

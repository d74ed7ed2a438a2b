/** A field that is hidden behind a box of chips, such as a mail's recipients. The box has a bare input for the next one. */
import { textOf } from '../dom/names.ts';
import { isNativeField } from '../dom/roles.ts';
import { elementsIn } from '../dom/tree.ts';
import { hasRoom, isOpaque, isParked, isRendered } from '../dom/visibility.ts';

const TEXT = 'textarea,input:is([type=text],[type=email],:not([type]))';
const ENTRY = `:is(${TEXT},[contenteditable]):not([name])`;

type TextField = HTMLInputElement | HTMLTextAreaElement;

const boxesBeside = (element: Element): Element[] =>
  [element.nextElementSibling ?? [], element.previousElementSibling ?? []].flat();

/** The input that a person types into in place of the hidden field. */
export function entryFor(field: Element): Element | undefined {
  if (!field.matches(TEXT) || !field.hasAttributes() || (isOpaque(field) && hasRoom(field) && !isParked(field)))
    return undefined;
  const entries = boxesBeside(field).flatMap((box) =>
    box.querySelectorAll(`${TEXT},[contenteditable]`).length === 1 ? [...box.querySelectorAll(ENTRY)] : [],
  );
  const entry = entries.find((each) => isRendered(each) && !(isNativeField(each) && each.labels?.length));
  return entry && ((field as TextField).labels?.length || field.ariaLabel) ? entry : undefined;
}

/** The hidden field that this input is the entry for, and the box around the input. */
export function fieldBehind(entry: Element): { field: TextField; box: Element } | undefined {
  if (!entry.matches(ENTRY)) return undefined;
  for (let box = entry.parentElement, level = 0; box && level < 3; box = box.parentElement, level++) {
    const field = boxesBeside(box).find((each) => entryFor(each) === entry);
    if (field) return { field: field as TextField, box };
  }
  return undefined;
}

/** What the chips hold. Some pages copy that to the hidden field only as its form is sent. */
export function chipsOf(entry: Element): string {
  // An editor stands in front of a hidden field too, and has the text itself.
  const { field, box } = (entry.matches('input,span') && fieldBehind(entry)) || {};
  const chips = [...(box ? elementsIn(box) : [])]
    .filter((chip) => !chip.contains(entry))
    .map((chip) => textOf(chip).replace(/[\s,×✕✖]+$/, ''));
  return field?.value && !field.value.startsWith('[') ? field.value : chips.filter(Boolean).join(', ');
}

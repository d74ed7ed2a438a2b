/** Tag inputs, which hand their text on and stay empty. */
import type { Tab } from '@szkrabok/driver';
import { sameMeaning } from '../meaning/same-meaning.ts';
import { type Entry, fieldNow, unlessLeft } from './entry.ts';

export const TAG_ENDS = /[,;\n]/;

/** Whether the field has passed the text on, as tags beside it, and kept at most the last part. */
export async function becameTags(tab: Tab, entry: Entry, value: string, holds: string): Promise<boolean> {
  const { element, field } = entry;
  const tags = value.split(TAG_ENDS).filter((part) => part.trim());
  if (holds.trim() && sameMeaning(tags.at(-1) ?? '', holds)) tags.pop();
  else if (holds.trim()) return false;
  const beside = (await unlessLeft(tab, () => element.world.call('textsBeside', field.id))) ?? [];
  // A recipient may be written as `Name <address>`.
  const chips =
    (await fieldNow(tab, entry))?.chips
      .split(/[,;]/)
      .flatMap((chip) => [chip, ...chip.split(/[<>]/)].map((part) => part.trim())) ?? [];
  const isShown = (tag: string): boolean =>
    chips.includes(tag.trim()) || beside.some((text) => sameMeaning(tag, text.replace(/\s*[×✕✖]$/, '')));
  return tags.length > 0 && tags.every((tag) => isShown(tag) || tag.trim().split(' ').every(isShown));
}

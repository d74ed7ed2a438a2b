import { required, sectionsAround, sectionsIn, shownId, squash } from '@szkrabok/driver/page';

export interface Section {
  id: number;
  /** What the page says that it is, such as `month`. */
  type: string | undefined;
  max: number;
  value: number | undefined;
  text: string;
}

/** The sections of the field that the element is, or is one of. */
export function sections(id: number): Section[] {
  const group = sectionsAround(required(id));
  return (group ? sectionsIn(group) : []).map((section) => ({
    id: shownId(section),
    type: section.getAttribute('data-type') ?? undefined,
    max: Number(section.ariaValueMax),
    value:
      section.ariaValueNow === null || section.hasAttribute('data-placeholder')
        ? undefined
        : Number(section.ariaValueNow),
    text: squash(section.textContent.replace(/\p{Cf}/gu, '')),
  }));
}

export const sectionsGroup = (id: number): number => shownId(sectionsAround(required(id)) ?? required(id));

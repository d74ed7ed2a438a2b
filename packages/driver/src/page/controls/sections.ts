/** A date or a time that is drawn as a row of sections, each with a number of its own. */

const SECTION = '[role=spinbutton]:not(input)';

export const sectionsIn = (group: Element): Element[] => {
  const sections = group.role === 'group' && group.childElementCount < 20 ? [...group.querySelectorAll(SECTION)] : [];
  return sections.length > 1 && sections[0]?.closest('[role=group]') === group ? sections : [];
};

/** The group that the element is, or is a section or the hidden input of. */
export function sectionsAround(element: Element): Element | undefined {
  const group = element.matches(`[role=group],${SECTION},input[aria-hidden=true]`)
    ? element.closest('[role=group]')
    : null;
  return group && sectionsIn(group).length > 0 ? group : undefined;
}

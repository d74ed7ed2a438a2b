/** What a job asks of a page that is not as it was. */
import { blockingDialog, isRendered, label, likeness, queryDeep, required } from '@szkrabok/driver/page';

/** Only English is known. In another language, a missing list counts as a changed site. */
const NO_RESULTS =
  /\b(no|zero|0) (\w+ ){0,2}(results?|match(es|ing)?|data|items|entries|records|rows|found|yet|to (show|display))\b|\bnothing (was )?(found|matche[sd]|here|to (show|display))\b|\bthere (are|were) no\b|\b(did not|didn.t|could not|couldn.t) (find|match) any|\bis empty\b/i;

/** The page's words for a list with nothing in it. */
export function wordsForEmpty(): string | undefined {
  const lines = ((blockingDialog() ?? document.body) as HTMLElement).innerText.split('\n');
  return lines.find((line) => line.length < 150 && NO_RESULTS.test(line))?.trim();
}

function isFilledIn(field: Element): boolean {
  if (field instanceof HTMLSelectElement)
    return field.selectedIndex > 0 && field.selectedOptions[0]?.defaultSelected === false;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return false;
  return field.value !== field.defaultValue || ('checked' in field && field.checked !== field.defaultChecked);
}

/** The controls that are likeliest to have taken a name's place: those with a like name, and those that come next in the form. */
export function likeliest(ids: number[], name: string, isField: boolean): number[] {
  const last = queryDeep(document, 'input:not([type=hidden]),select,textarea').findLast(
    (field) => isRendered(field) && isFilledIn(field),
  );
  const form = last?.closest('form,dialog,[role=dialog]');
  const scored = ids.map((id) => {
    const element = required(id);
    const follows = last && last.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    const signs = [
      follows,
      form?.contains(element),
      !element.closest('nav,header,footer,aside,[role=search],[role=toolbar]'),
      isField ? element.closest('form[method=post i]') : (element as HTMLButtonElement).type === 'submit',
      isField && !isFilledIn(element),
    ];
    const alike = likeness((label(element).name ?? '').toLowerCase(), name.toLowerCase());
    return { id, score: (alike >= 0.45 ? 3 * alike : 0) + signs.filter(Boolean).length };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ id }) => id);
}

/** What a job asks of a page that is not as it was. */
import { blockingDialog, closest, label, likeness, required } from '@szkrabok/driver/page';

const ALIKE = 0.55;

/** Only English is known. In another language, a missing list counts as a changed site. */
const NO_RESULTS =
  /\b(no|zero|0) (\w+ ){0,2}(results?|match(es|ing)?|data|items|entries|records|rows|found|yet|to (show|display))\b|\bnothing (was )?(found|matche[sd]|here|to (show|display))\b|\bthere (are|were) no\b|\b(did not|didn.t|could not|couldn.t) (find|match) any|\bis empty\b/i;

const NO_MATCH = /\bno (\w+ )?(results?|match(es|ing)?)\b|\bnothing (was )?(found|matche[sd])\b/i;

/** The page's words for a list with nothing in it. With `ofSearch`, words that may be about a side panel do not count. */
export function wordsForEmpty(ofSearch = false): string | undefined {
  const lines = ((blockingDialog() ?? document.body) as HTMLElement).innerText.split('\n');
  return lines.find((line) => line.length < 150 && (ofSearch ? NO_MATCH : NO_RESULTS).test(line))?.trim();
}

/** The controls that are likeliest to have taken a name's place: those with a like name, and those after the field filled last. */
export function likeliest(
  ids: number[],
  { name = '', role }: { name?: string; role?: string },
  isField: boolean,
  filledLast?: number,
): number[] {
  const last = filledLast === undefined ? undefined : required(filledLast);
  const form = last?.closest('form,dialog,[role=dialog]');
  const follows = (element: Element): boolean =>
    Boolean(last && last.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
  const after = ids.map(required).filter(follows);
  const nearest = closest(last ?? null, (each) => after.some((element) => each.contains(element)));
  const scored = ids.map((id) => {
    const element = required(id);
    const own = label(element);
    const signs = [
      own.role === role,
      follows(element),
      form?.contains(element),
      nearest?.contains(element),
      !element.closest('nav,header,footer,aside,[role=navigation],[role=search],[role=toolbar]'),
      element.closest('form[method=post i]'),
      element.closest('form')?.querySelector('textarea,input:not([type=hidden],[type=submit])'),
      !isField && (element as HTMLButtonElement).type === 'submit',
    ];
    const alike = likeness((own.name ?? '').toLowerCase(), name.toLowerCase());
    return { id, byName: alike >= ALIKE ? 3 * alike : 0, byPlace: signs.filter(Boolean).length };
  });
  // A like name may be a neighbour's, so it puts no other control out of the list.
  const least = Math.max(...scored.map(({ byPlace }) => byPlace)) / 2;
  return scored
    .filter(({ byName, byPlace }) => byName + byPlace > least)
    .sort((a, b) => b.byName + b.byPlace - a.byName - a.byPlace)
    .map(({ id }) => id);
}

/** Locators for a value that a page shows, which no longer find anything once the value is another. */
import type { Part, Query } from '@szkrabok/driver/page';
import { ownTextSelector } from '../selectors/selectors.ts';
import { isSteady, steadyParts } from '../varying/varying.ts';
import { ancestorsOf, ownTexts, wholeText } from './names/search.ts';

const LONGEST = { text: 120, caption: 40, withCaption: 80 };
const BLOCK = 'a,button,div,p,li,time';

export type TextQuery = Extract<Query, { text: string }>;

export const shownPart = (query: Query): Part => ({ query, visible: true });

/** As much of the holder's text around `value` as another run would show too. All of it is matched exactly. */
export function textAround(holder: Element, value: string, entered: string[]): TextQuery {
  const fits = (text: string): boolean => text.length <= LONGEST.text && isSteady(text, entered);
  const whole = wholeText(holder);
  if (fits(whole) && !holder.querySelector(BLOCK)) return { by: 'text', text: whole, exact: true };
  const own = ownTexts(holder).find((text) => text.includes(value)) ?? value;
  if (fits(own)) return { by: 'ownText', text: own };
  const part = steadyParts(own, entered).find((text) => text.includes(value) && text.length <= LONGEST.text);
  // The words between the value and the next number may belong to that number, as in "(due in 3 days)".
  return { by: 'text', text: part?.slice(0, part.indexOf(value) + value.length) ?? value };
}

/** Two elements side by side, such as a term and its description. */
function asPair(caption: Element | null, value: Element | null, entered: string[]): Part[] | undefined {
  if (!caption || !value || caption.childElementCount > 0) return undefined;
  const [words, text] = [wholeText(caption), wholeText(value)];
  const isCaption = words.length <= LONGEST.caption && (caption.matches('dt,th') || words.endsWith(':'));
  if (!isCaption || !text || text.length > LONGEST.text || !isSteady(`${words} ${text}`, entered)) return undefined;
  return [{ query: { by: 'css', css: `${ownTextSelector(words)} + *` } }, shownPart({ by: 'text', text, exact: true })];
}

/** The holder's text with the words beside it, such as "Priority: High". Those follow it if it `isCaption` itself. */
export function withCaption(holder: Element, entered: string[], isCaption = false): Part[] | undefined {
  const text = wholeText(holder);
  const path = [holder, ...ancestorsOf(holder)];
  const level = path.findIndex((each) => wholeText(each) !== text);
  const [inner, outer] = [path[level - 1], path[level]];
  if (!inner || !(outer instanceof HTMLElement)) return undefined;
  const pair = isCaption
    ? asPair(inner, inner.nextElementSibling, entered)
    : asPair(inner.previousElementSibling, inner, entered);
  const all = wholeText(outer);
  if (pair || all.length > LONGEST.withCaption || !isSteady(all, entered)) return pair;
  if ([...outer.querySelectorAll('a,button')].some((each) => !inner.contains(each))) return undefined;
  const hidesNothing = outer.innerText.replace(/\s/g, '').length === all.replaceAll(' ', '').length;
  return hidesNothing ? [shownPart({ by: 'text', text: all, exact: true })] : undefined;
}

/** What a page says about how things went: its messages, and its complaints about fields. */
import type { Seen } from '../changes/changes.ts';
import { isWatching, watched } from '../changes/watch.ts';
import { shownName } from '../controls/describe.ts';
import { isFloating } from '../dom/geometry.ts';
import { idOf } from '../dom/identity.ts';
import { elementOf } from '../dom/ids.ts';
import { roleOf } from '../dom/roles.ts';
import { closest, elementCount, holdsAtMost, isWithin, shorten, squash } from '../dom/tree.ts';
import { isDrawn, isRendered } from '../dom/visibility.ts';
import { CLASS_NAMES, CLASS_SELECTORS } from '../dom/vocabulary.ts';
import { blockingDialog } from '../screen/modal.ts';
import { shadowRoots } from '../screen/walk.ts';
import { ACTION_WATCH } from '../shared-names.ts';
import { asksForLogin, findForm, type FormState, looksDone, queryMet, type Subject, subjectOf } from './subject.ts';
import { hasRedBorder, namesOfElement, type Tone, toneOfBox, toneOfText } from './tone.ts';

const ANNOUNCED = '[role=alert],[role=status]:not([aria-live=off])';
const NO_MESSAGE =
  'a,button,input,select,textarea,svg,pre,code,nav,[contenteditable=true],[role=button],[role=menu],[role=tooltip]';
const MOST = { boxes: 150, elementsSearched: 2_000, texts: 400, elementsEach: 80, characters: 2_000 };

export interface Remark {
  text: string;
  tone: Tone;
  /** A `message` stands by itself, a `field` is marked as invalid, `text` is only red words at the form, and a `notice` is a dialog. */
  kind: 'message' | 'field' | 'text' | 'notice';
  /** Its element's number in its document. */
  id: number;
  isToast?: boolean;
  /** Screen readers are to speak it at once. */
  isAnnounced?: boolean;
  /** It is in a dialog apart from the form, which may only be asking a question. */
  inDialog?: boolean;
}

export interface Feedback {
  url: string;
  remarks: Remark[];
  asksForLogin: boolean;
  /** The number of the dialog that blocks the page. */
  dialog?: number;
  /** Asked before an action: what it is done to. */
  subject?: Subject;
  /** Asked afterwards: what has become of that. */
  form?: FormState;
  /** The row has gone, or what was entered is now a part of the page's text. */
  looksDone?: boolean;
  /** How many lines have changed, apart from the remarks. */
  otherChanges: number;
  /** The length of the page's text, if the subject has a form. */
  size: number;
}

type Found = Omit<Remark, 'id'> & { element: Element };

/** Without the words of its buttons. */
function wordsIn(element: Element): string {
  const drawn = (each: Element): string => (each instanceof HTMLElement ? each.innerText : each.textContent);
  const buttons = [...element.querySelectorAll('button,[role=button]')].map(drawn);
  return shorten(squash(buttons.reduce((text, button) => text.replace(button, ''), drawn(element))), MOST.characters);
}

/** Dialogs that say something and can only be acknowledged. */
function notices(): Found[] {
  return queryMet(document, 'dialog[open],[role$=dialog]')
    .filter((dialog) => isRendered(dialog) && !dialog.querySelector('input,select,textarea,iframe,a[href]'))
    .filter(
      (dialog) =>
        dialog.querySelectorAll(`button:not(${CLASS_SELECTORS.closes})`).length === 1 && wordsIn(dialog).length < 200,
    )
    .map((element) => ({ element, text: wordsIn(element), tone: 'plain', kind: 'notice' }));
}

/** It floats over the page, and asks nothing. */
function isToast(box: Element): boolean {
  let level = 0;
  const layer = closest(box, (each) => level++ < 8 && isFloating(each));
  if (!layer || layer.clientHeight > innerHeight / 2) return false;
  if (CLASS_NAMES.toast.test(`${namesOfElement(layer)} ${namesOfElement(box)}`)) return true;
  return !box.closest('dialog,[role$=dialog]') && layer.querySelectorAll('button,input').length <= 1;
}

/** Class names take long to search, so on a large page only the form, the screen and what has changed are. */
function markedAsMessages(form: Element | undefined): Element[] {
  const selector = `${ANNOUNCED},${CLASS_SELECTORS.mayBeMessage}`;
  if (elementCount() <= MOST.elementsSearched || !isWatching()) return queryMet(document, selector);
  const { before, latest } = watched(ACTION_WATCH);
  const around = new Set<Element>();
  for (const { node } of [...before, ...latest].flatMap(({ pieces }) => pieces))
    for (let at = node?.parentElement; at && !around.has(at); at = at.parentElement) around.add(at);
  const inForm = form && holdsAtMost(form, MOST.elementsSearched) ? queryMet(form, selector) : [];
  return [
    ...new Set([...queryMet(document, ANNOUNCED), ...inForm, ...[...around].filter((each) => each.matches(selector))]),
  ];
}

function boxes(form: Element | undefined): Found[] {
  const marked = markedAsMessages(form);
  const isSmall = (box: Element): boolean => holdsAtMost(box, MOST.elementsEach);
  // Messages come at the start of a page, or are added at its end.
  const found = marked
    .filter((_, index) => index < MOST.boxes || index >= marked.length - MOST.boxes)
    .filter((box) => box.firstChild && !box.closest(NO_MESSAGE) && isSmall(box) && isRendered(box) && isDrawn(box))
    .flatMap((element): Found[] => {
      const [text, tone] = [wordsIn(element), toneOfBox(element)];
      const isAnnounced = element.matches(ANNOUNCED);
      const isAtField = form && isWithin(element, form) && !isInDataRow(element);
      const isMessage = isAnnounced || (CLASS_NAMES.message.test(namesOfElement(element)) && !isInDataRow(element));
      if (!/\p{L}/u.test(text) || !(isMessage || isAtField) || (tone === 'plain' && !isAnnounced)) return [];
      const kind =
        !isAnnounced && element.querySelector('input:not([type=hidden]),select,textarea')
          ? 'field'
          : isMessage
            ? 'message'
            : 'text';
      return kind === 'field' && !isAtField
        ? []
        : [{ element, text, tone, kind, isToast: isToast(element), isAnnounced }];
    });
  // One message is often several such elements in each other, and one element may hold several messages.
  const toned = found.filter(({ tone }) => tone !== 'plain');
  const holds = (outer: Found, inner: Found): boolean => outer !== inner && outer.element.contains(inner.element);
  const single = found.filter((each) => !toned.some((inner) => holds(each, inner) && inner.tone !== each.tone));
  return single.filter(
    (each) => !single.some((outer) => holds(outer, each) && (outer.kind === 'message' || each.kind !== 'message')),
  );
}

/** A status in a table of data, such as a failed job's, is no message to the user. */
function isInDataRow(element: Element): boolean {
  const row = element.closest('tr,[role=row]');
  return Boolean(
    row && row.childElementCount > 1 && !row.querySelector('input:not([type=checkbox],[type=hidden]),select,textarea'),
  );
}

function invalidFields(form: Element): Found[] {
  return queryMet(form, `[aria-invalid=true],:is(input,select,textarea):is(${CLASS_SELECTORS.invalid})`)
    .filter((field) => isRendered(field) && (field.ariaInvalid === 'true' || hasRedBorder(field)))
    .slice(0, 20)
    .map((element) => {
      const root = element.getRootNode() as Document | ShadowRoot;
      const ids = `${element.getAttribute('aria-errormessage') ?? element.getAttribute('aria-describedby')}`.split(' ');
      const reasons = ids
        .flatMap((id) => root.getElementById(id) ?? [])
        .filter(isRendered)
        .map(wordsIn);
      const text = `${shownName(element, roleOf(element))}: ${reasons.join(' ') || 'invalid'}`;
      return { element, text, tone: 'bad', kind: 'field' };
    });
}

/** Red or green words in the form, and just before and after it. */
function colouredTexts(form: Element, alsoAfter: boolean): Found[] {
  const found = new Map<Element, Found>();
  const before = form.previousElementSibling;
  const inside = [...shadowRoots].filter(({ host }) => isWithin(host, form));
  for (const area of [
    before?.previousElementSibling,
    before,
    form,
    ...inside,
    alsoAfter ? form.nextElementSibling : null,
  ]) {
    const texts = area && document.createTreeWalker(area, NodeFilter.SHOW_TEXT);
    for (let count = 0; texts && count < MOST.texts && texts.nextNode(); count++) {
      const element = texts.currentNode.parentElement;
      if (!element || !/\p{L}{2}/u.test(texts.currentNode.nodeValue ?? '')) continue;
      const tone = toneOfText(element);
      if (/bad|good/.test(tone) && !element.closest(NO_MESSAGE) && !isInDataRow(element) && isDrawn(element))
        found.set(element, { element, text: wordsIn(element), tone, kind: 'text' });
    }
  }
  return [...found.values()];
}

/** Before an action, give the element that it is done to. Afterwards, give the subject that this found for it. */
export function feedback(id?: number, earlier?: Subject): Feedback {
  const acted = id === undefined ? undefined : elementOf(id);
  const subject = earlier ?? (acted && subjectOf(acted));
  const { state, form } = subject ? findForm(subject) : { state: undefined };
  const dialog = blockingDialog();
  const inBoxes = document.body ? boxes(form) : [];
  const fields = form ? invalidFields(form) : [];
  const isSaid = ({ element, text }: Found): boolean =>
    inBoxes.some((box) => box.element.contains(element)) || fields.some((field) => field.text.includes(text));
  const watch = !acted && isWatching() ? watched(ACTION_WATCH) : undefined;
  // A new page may have anything under its form.
  const texts = form ? colouredTexts(form, watch?.before.length !== 0) : [];
  const found = [...inBoxes, ...fields, ...texts.filter((each) => !isSaid(each)), ...(form ? notices() : [])];
  const isRemark = ({ line }: Seen): boolean =>
    line.pieces.some(({ node }) => node && found.some(({ element }) => isWithin(node, element)));
  return {
    url: location.href,
    remarks: found.map(({ element, ...remark }) => ({
      ...remark,
      id: idOf(element),
      inDialog: element.closest('dialog,[role$=dialog]')?.contains(form ?? null) === false,
    })),
    asksForLogin: asksForLogin(),
    dialog: dialog && idOf(dialog),
    subject,
    form: state,
    looksDone:
      earlier &&
      found.some(({ tone }) => tone === 'bad') &&
      looksDone(earlier, state, found.map(({ text }) => text).join()),
    otherChanges: watch?.before.length ? watch.latest.filter((seen) => !isRemark(seen)).length : 0,
    size: form ? document.body.textContent.length : 0,
  };
}

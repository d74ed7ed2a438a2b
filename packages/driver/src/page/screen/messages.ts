/** Alerts and toasts that show while no client is looking. A model thinks for longer than most of them last. */
import { textOf } from '../dom/names.ts';
import { closest, parentOf } from '../dom/tree.ts';
import { isOnScreen, isOpaque, isRendered } from '../dom/visibility.ts';
import { CLASS_SELECTORS } from '../dom/vocabulary.ts';
import { OVERLAY } from '../shared-names.ts';
import { forgetTold, wordsWereTold } from './told.ts';

const LIVE = '[role=alert],[role=status]:not([aria-live=off]),[aria-live=polite],[aria-live=assertive],output';
const NO_TOAST = 'nav,dialog,form,[role=dialog],[role=menu],[role=listbox],[role=tooltip],[role=navigation]';
/** Changes are gathered and then looked at together, so that a busy page is not laid out for each. */
const GATHER_MS = 120;
const MOST = { candidates: 40, messages: 3, characters: 300, controls: 6 };

export interface Missed {
  text: string;
  gone: boolean;
}

interface Message {
  text: string;
  /** The text nodes that said it, and what held them. */
  nodes: Node[];
  at: number;
}

/** What has changed, and when. */
const candidates = new Map<Element, number>();
const messages = new Map<Element, Message>();
/** What each message said when it was told. Fading out changes it once more, which is no news until it has been hidden. */
const toldAs = new WeakMap<Node, string>();

/** A small box of text that floats over the page by itself. */
function toastAround(element: Element): Element | undefined {
  let box: Element | null = element;
  for (let level = 0; box && level < 4; level++, box = parentOf(box)) {
    if (getComputedStyle(box).position !== 'fixed') continue;
    const { height, width } = element.getBoundingClientRect();
    const small = height < innerHeight / 3 && width * height < (innerWidth * innerHeight) / 6;
    const plain = !element.closest(NO_TOAST) && !box.querySelector(`input,${NO_TOAST}`);
    return small && plain && isOnScreen(element) && box.querySelectorAll('a,button').length <= MOST.controls
      ? element
      : undefined;
  }
  return undefined;
}

function nodesIn(element: Element): Node[] {
  const nodes: Node[] = [closest(element, (each) => each.matches('a,button,[role]')) ?? element];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node; (node = walker.nextNode());) nodes.push(node);
  return nodes;
}

function forgetMessage(node: Node): void {
  toldAs.delete(node);
  forgetTold(node);
}

function examine(): void {
  for (const [element, at] of candidates) {
    if (!element.isConnected || element.getElementsByTagName('*').length > 50) continue;
    const region = closest(element, (each) => each.matches(LIVE));
    const holder = region ? element : (element.querySelector(LIVE) ?? toastAround(element));
    const text = holder && isRendered(holder) ? textOf(holder) : '';
    if (!isRendered(element) && ![...messages.keys()].some((each) => element.contains(each)))
      nodesIn(element).forEach(forgetMessage);
    // What trails off, such as "Saving…", is no news once it has gone.
    if (!holder || !/\p{L}{2}/u.test(text) || /(…|\.{3})$/.test(text) || text.length > MOST.characters) continue;
    // One message may come as several changes, in and around the same element.
    for (const other of messages.keys()) if (other.contains(holder) || holder.contains(other)) messages.delete(other);
    messages.set(holder, { text, nodes: nodesIn(holder), at });
  }
  candidates.clear();
  for (const old of [...messages.keys()].slice(0, -MOST.messages)) messages.delete(old);
}

function gather(records: MutationRecord[]): void {
  const idle = candidates.size === 0;
  const add = (node: Node | null): void => {
    const element = node instanceof Element ? node : node?.parentElement;
    if (element && element.localName !== OVERLAY && candidates.size < MOST.candidates)
      candidates.set(element, performance.now());
  };
  for (const { type, target, addedNodes } of records) {
    if (type === 'childList') addedNodes.forEach(add);
    else if (type === 'characterData') add(target.parentElement?.closest(LIVE) ?? null);
    // A class that changes on something that floats is usually no news, unless that is made to be a message.
    else if (target instanceof Element && target.matches(`${LIVE},${CLASS_SELECTORS.toast}`)) add(target);
  }
  if (idle && candidates.size > 0) void scheduler.postTask(examine, { delay: GATHER_MS });
}

const observer = new MutationObserver(gather);

export function followMessages(root: Node): void {
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['class', 'style', 'hidden'],
  });
}

/** The messages that have gone untold; with `all`, also those that are still there. Each is given once. */
export function takeMissed(all = false): Missed[] {
  const missed: Missed[] = [];
  for (const [holder, { text, nodes, at }] of messages) {
    const gone = !isOpaque(holder) || textOf(holder) !== text;
    if (!gone && !all) continue;
    messages.delete(holder);
    const last = nodes.at(-1) ?? holder;
    const isRepeat = toldAs.get(last) === text || wordsWereTold(nodes, at);
    if (gone && !isRendered(holder)) nodes.forEach(forgetMessage);
    else if (!gone) toldAs.set(last, text);
    if (isRepeat || missed.some((each) => each.text === text)) continue;
    missed.push({ text, gone });
  }
  return missed;
}

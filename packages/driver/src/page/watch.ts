/** Follows what an action does to this document. Its cost is that of the screen and of what changed. */
import { type Difference, difference, see, type Seen } from './changes.ts';
import { contentOfField, isChecked, label } from './describe.ts';
import { elementOf } from './ids.ts';
import { isItem } from './layout.ts';
import { plain } from './markup.ts';
import { isUncovered } from './reading.ts';
import { CONTROLS, isNativeField, roleOf } from './roles.ts';
import { isOnScreen, Screen } from './screen.ts';
import { nextFrame, timersSet } from './timers.ts';
import { askToolbar } from './toolbar.ts';
import { closest, elementCount, focused, isRendered, parentOf, shorten, squash } from './tree.ts';
import { EVERYTHING, shadowRoots, walk } from './walk.ts';

/** Up to this size the whole page is compared, which also catches what styles alone reveal off screen. */
const COMPARED_WHOLE = 600;
const OFF_SCREEN = { places: 30, elementsEach: 200 };
const STATE_ATTRIBUTE = /^(hidden|open|disabled|value|aria-(?!hidden|busy|describedby|activedescendant))/;
const MOVING = /^(opacity|transform|translate|scale|visibility|top|left|right|bottom|(max-)?(height|width))$/;
const WORKING = /^(?!")[^\n]{0,40}\b(\w+ing|wait)\b[^\n]{0,30}(…|\.\.\.)"?( |$)|^(loading|please wait)$|^progressbar$/i;

export interface Pulse {
  mutations: number;
  /** The `Date.now()` of the latest mutation, or 0. */
  changedAt: number;
  /** Nothing changed during the frame that was waited for. */
  quiet: boolean;
  /** Whether the page has set a timer since the watch began. */
  timers: boolean;
  moving: boolean;
  loaded: boolean;
}

export interface Changes extends Difference {
  /** The page scrolled far, or came out from behind a dialog, so the screen says more than a difference would. */
  newScreen: boolean;
  /** The fields for which the browser refused to send a form. It says so in a bubble, which is no part of the page. */
  refused: string[];
  /** The page says that it is still at work. */
  working: boolean;
  /** Nothing that a snapshot shows has changed. */
  none: boolean;
}

class Watch {
  readonly expected = new Map<Element, string>();
  private readonly refused = new Set<Element>();
  private readonly onInvalid = (event: Event): void =>
    void (event.target instanceof Element && this.refused.add(event.target));
  private sent = false;
  private readonly onSubmit = (): void => void (this.sent = true);
  private readonly whole = elementCount() <= COMPARED_WHOLE && shadowRoots.size < 100;
  private readonly before: Seen[];
  private readonly scrollY = scrollY;
  private readonly timers = timersSet();
  private readonly running = new Set(document.getAnimations());
  private readonly touched = new Set<Element>();
  private readonly dropped: string[] = [];
  private readonly observer = new MutationObserver((records) => records.forEach((record) => this.note(record)));
  private mutations = 0;
  private changedAt = 0;

  constructor(fresh: boolean) {
    this.before = fresh ? [] : this.look();
    for (const root of [document, ...shadowRoots]) {
      this.observer.observe(root, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
        attributeOldValue: true,
      });
      root.addEventListener('invalid', this.onInvalid, true);
      root.addEventListener('submit', this.onSubmit, true);
    }
  }

  private look(): Seen[] {
    const roots = [document.documentElement ?? []].flat();
    return see(this.whole ? walk(roots, EVERYTHING) : walk(roots, new Screen()));
  }

  private note({ type, target, addedNodes, removedNodes, attributeName, oldValue }: MutationRecord): void {
    this.mutations++;
    this.changedAt = Date.now();
    if (this.whole || this.touched.size >= OFF_SCREEN.places) return;
    const touch = (node: Node): void => {
      const element = node instanceof Element ? node : parentOf(node);
      if (element && this.touched.size < OFF_SCREEN.places) this.touched.add(element);
    };
    if (type === 'attributes') {
      const revealed = /\b(display: ?none|hidden|hide|d-none|invisible)\b/.test(oldValue ?? '');
      const announces = (target as Element).matches(
        '[role=alert],[role=status],[aria-live],[class*=error],[class*=invalid]',
      );
      if (revealed || announces || STATE_ATTRIBUTE.test(attributeName ?? '')) touch(target);
    } else if (type === 'characterData') touch(target);
    else if (addedNodes.length > 0) addedNodes.forEach(touch);
    else if (this.dropped.length < OFF_SCREEN.places) {
      for (const node of removedNodes) {
        const shown = this.before.some(({ pieces }) => pieces.some((piece) => piece.node && node.contains(piece.node)));
        if (!shown && node instanceof Element && !node.matches('script,style'))
          this.dropped.push(squash(node.textContent.slice(0, 300)));
      }
    }
  }

  /** The lines around what changed off screen. */
  private offScreen(onScreen: Seen[]): Seen[] {
    const small = (element: Element): boolean => element.getElementsByTagName('*').length <= OFF_SCREEN.elementsEach;
    const places = [...this.touched].filter(isRendered).map((element) => {
      const control = closest(element, (each) => each.matches('a[href],button,label')) ?? element;
      const row = closest(control, (each) => /^(tr|li)$/.test(each.localName) && isItem(each, roleOf(each)));
      return row && small(row) && !row.querySelector('li') ? row : control;
    });
    const roots = [...new Set(places)].filter(
      (place) => small(place) && !places.some((other) => other !== place && other.contains(place) && small(other)),
    );
    const shown = new Set(onScreen.flatMap(({ pieces }) => pieces.map((piece) => piece.node)));
    return see(
      walk(roots, { ...EVERYTHING, takes: (node) => !shown.has(node) }).filter(
        (line) => !line.frame || !shown.has(line.frame),
      ),
    );
  }

  async pulse(): Promise<Pulse> {
    const earlier = this.mutations;
    await nextFrame();
    return {
      mutations: this.mutations,
      changedAt: this.changedAt,
      quiet: this.mutations === earlier,
      timers: timersSet() > this.timers,
      moving: this.isMoving(),
      loaded: document.readyState === 'complete',
    };
  }

  private isMoving(): boolean {
    return [document, ...shadowRoots].some((root) =>
      root.getAnimations().some((animation) => {
        if (this.running.has(animation) || animation.playState !== 'running') return false;
        const { effect } = animation;
        if (!(effect instanceof KeyframeEffect) || !effect.target || effect.pseudoElement) return false;
        const short = Number(effect.getComputedTiming().endTime) <= 1000;
        // Hover effects and ripples are inside the control; what opens or closes is not.
        const decorative = closest(effect.target, (each) => each.matches('a,button,input,label,[role=button]'));
        return (
          short && !decorative && (!(animation instanceof CSSTransition) || MOVING.test(animation.transitionProperty))
        );
      }),
    );
  }

  changes(): Changes {
    const now = this.look();
    const asExpected = [...this.expected].filter(
      ([field, value]) => String(isChecked(field) ?? contentOfField(field)) === value,
    );
    const { added, removed } = difference(
      this.before,
      [...now, ...this.offScreen(now)],
      new Set(asExpected.map(([field]) => field)),
    );
    // A page may check its fields at any time; only a refusal to send moves the focus to one.
    const refused =
      this.sent || !this.refused.has(focused() ?? document.documentElement)
        ? []
        : [...this.refused].filter(isNativeField);
    const gone = [...removed, ...this.dropped.filter(Boolean).map((text) => plain(shorten(text, 120)))];
    const busy = [...document.querySelectorAll('[aria-busy=true]')].some(
      (each) => each.matches(CONTROLS) || isOnScreen(each),
    );
    const onlyDisabled = added.length > 0 && added.every(({ text }) => /\(disabled\)/.test(text));
    const newScreen = Math.abs(scrollY - this.scrollY) > innerHeight / 3 || isUncovered();
    return {
      added,
      removed: gone,
      newScreen,
      refused: refused
        .filter((field) => field.matches(':user-invalid'))
        .map((field) => `${label(field)}: ${plain(field.validationMessage)}`),
      working:
        (busy && this.mutations > 0) ||
        added.some(({ text }) => WORKING.test(text.replace(/^(button|alert:|#+) "?/, ''))),
      none: !newScreen && (onlyDisabled || added.length + gone.length === 0),
    };
  }

  stop(): void {
    this.observer.disconnect();
    for (const root of [document, ...shadowRoots]) {
      root.removeEventListener('invalid', this.onInvalid, true);
      root.removeEventListener('submit', this.onSubmit, true);
    }
  }
}

let current: Watch | undefined;

/** A `fresh` watch has no earlier state: all that is on screen counts as new. */
export function startWatch(fresh: boolean): void {
  current?.stop();
  askToolbar('yield', true);
  current = new Watch(fresh);
}

export function stopWatch(): void {
  current?.stop();
  current = undefined;
  askToolbar('yield', false);
}

export const isWatching = (): boolean => current !== undefined;

const watch = (): Watch => (current ??= new Watch(true));

export const pulse = (): Promise<Pulse> => watch().pulse();

export const changes = (): Changes => watch().changes();

/** Leaves a field out of the changes, as long as it holds just what was entered. */
export function expectEntry(id: number, value: string): void {
  const element = elementOf(id);
  if (element) current?.expected.set(element, value);
}

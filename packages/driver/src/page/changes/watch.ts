/** Follows what an action does to this document. Its cost is that of the screen and of what changed. */
import { isItem, type Line, type LinePart, phrase, type Phrase } from '../../lines/line.ts';
import { writePart } from '../../lines/wording.ts';
import { label } from '../controls/describe.ts';
import { contentOfField, isChecked } from '../controls/field-content.ts';
import { currentElement } from '../dom/identity.ts';
import { setOverlay } from '../dom/overlay.ts';
import { isNativeField } from '../dom/roles.ts';
import { nextFrame, timersSet } from '../dom/timers.ts';
import { closest, elementCount, focused, pageRoots } from '../dom/tree.ts';
import { isUncovered } from '../screen/reading.ts';
import { Screen } from '../screen/screen.ts';
import { EVERYTHING, shadowRoots, walk } from '../screen/walk.ts';
import { ACTION_WATCH } from '../shared-names.ts';
import { Appearance } from './appearance.ts';
import { difference, markAllTold, see, type Seen } from './changes.ts';
import { OffScreen } from './off-screen.ts';
import { isBehindSign, isSparse, saysWorking, workSigns } from './work-signs.ts';

/** Up to this size the whole page is compared, which also catches what styles alone reveal off screen. */
const COMPARED_WHOLE = 600;
const MOVING = /^(opacity|transform|translate|scale|visibility|top|left|right|bottom|(max-)?(height|width))$/;

const INPUT_EVENTS = ['pointerdown', 'pointerup', 'keydown', 'keyup', 'input', 'change'];
const POPUP = 'dialog,[role$=dialog],[role=menu],[role=listbox],[role=alert],[role=status]';
const SLIGHT = { characters: 80, removedLines: 1 };

interface Pulse {
  mutations: number;
  /** The `Date.now()` of the latest mutation, or 0. */
  changedAt: number;
  /** Nothing changed during the frame that was waited for. */
  quiet: boolean;
  /** Whether the page has set a timer since the watch began. */
  timers: boolean;
  /** Whether a handler of the input has. */
  inputTimer: boolean;
  /** A link has asked for a download. The browser tells of that only once the server has answered. */
  download: boolean;
  moving: boolean;
  readyState: DocumentReadyState;
}

export interface Changes {
  added: Line[];
  /** Without refs, which are dead or hidden. */
  removed: string[];
  /** Where no line changed, what looks different all the same. */
  looks: Phrase[];
  /** A canvas on screen could not be compared. */
  blind: boolean;
  /** The page scrolled far, or came out from behind a dialog, so the screen says more than a difference would. */
  newScreen: boolean;
  /** Most of the screen is new. */
  replaced: boolean;
  /** The fields for which the browser refused to send a form. It says so in a bubble, which is no part of the page. */
  refused: Phrase[];
  submitted: boolean;
  /** The form's method is POST. */
  posted: boolean;
  /** The page shows that it is still at work. */
  working: boolean;
  sparse: boolean;
  /** Nothing that a snapshot shows has changed. */
  none: boolean;
  /** Only states and a few words have changed. */
  slight: boolean;
  /** A menu, a dialog or a message has come. */
  opened: boolean;
  /** The input has moved the focus into a field, changed the selection or used the clipboard. No line shows that. */
  movedCaret: boolean;
}

class Watch {
  readonly expected = new Map<Element, string>();
  /** What the latest comparison found new, which a reply is about to show. */
  latest: Seen[] = [];
  private readonly refused = new Set<Element>();
  private submitted = false;
  private posted = false;
  private readonly listening = new AbortController();
  private readonly whole: boolean;
  readonly before: Seen[];
  private readonly offScreen: OffScreen | undefined;
  private readonly appearance: Appearance | undefined;
  private readonly signs: Set<Element>;
  private readonly scrollY = scrollY;
  private readonly timers = timersSet();
  private readonly running = new Set(document.getAnimations());
  private readonly observer = new MutationObserver((records) => records.forEach((record) => this.note(record)));
  private mutations = 0;
  private changedAt = 0;
  private inputTimer = false;
  private movedCaret = false;
  private download: NavigateEvent | undefined;

  constructor(
    fresh: boolean,
    private readonly unseen = false,
  ) {
    this.whole = !fresh && elementCount() <= COMPARED_WHOLE && shadowRoots.size < 100;
    this.before = fresh ? [] : this.look();
    this.offScreen = fresh || this.whole ? undefined : new OffScreen(this.before);
    this.appearance = fresh ? undefined : new Appearance();
    this.signs = fresh ? new Set() : workSigns();
    const options = { capture: true, signal: this.listening.signal };
    for (const root of [document, ...shadowRoots]) {
      this.observer.observe(root, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
        attributeOldValue: true,
      });
      root.addEventListener('invalid', ({ target }) => target instanceof Element && this.refused.add(target), options);
      root.addEventListener(
        'submit',
        ({ target }) => ([this.submitted, this.posted] = [true, (target as Element).matches('[method=post i]')]),
        options,
      );
    }
    for (const type of INPUT_EVENTS) addEventListener(type, () => this.noteInput(), options);
    for (const type of ['focusin', 'selectionchange', 'copy']) addEventListener(type, () => this.noteCaret(), options);
    navigation.addEventListener(
      'navigate',
      (event) => event.downloadRequest !== null && (this.download = event),
      options,
    );
  }

  private look(): Seen[] {
    const roots = pageRoots();
    return see(this.whole ? walk(roots, EVERYTHING) : walk(roots, new Screen()));
  }

  private note(record: MutationRecord): void {
    this.mutations++;
    this.changedAt = Date.now();
    this.offScreen?.note(record);
    this.appearance?.note(record);
  }

  /** The task runs when the page's handlers have, so the page's other timers are hardly ever counted. */
  private noteInput(): void {
    const timers = timersSet();
    void scheduler.postTask(() => (this.inputTimer ||= timersSet() > timers), { priority: 'user-blocking' });
  }

  private noteCaret(): void {
    const field = focused();
    this.movedCaret ||=
      (field !== null && contentOfField(field) !== undefined) || getSelection()?.isCollapsed === false;
  }

  async pulse(): Promise<Pulse> {
    const earlier = this.mutations;
    await nextFrame();
    return {
      mutations: this.mutations,
      changedAt: this.changedAt,
      quiet: this.mutations === earlier,
      timers: timersSet() > this.timers,
      inputTimer: this.inputTimer,
      download: this.download?.defaultPrevented === false,
      moving: this.isMoving(),
      readyState: document.readyState,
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

  /** A page may check its fields at any time; only a refusal to send moves the focus to one. */
  private refusedFields(): Phrase[] {
    if (this.submitted || !this.refused.has(focused() ?? document.documentElement)) return [];
    return [...this.refused]
      .filter(isNativeField)
      .filter((field) => field.matches(':user-invalid'))
      .map((field) => phrase`${label(field)}: ${{ text: field.validationMessage }}`);
  }

  private isWorking(added: Seen[], earlier: Map<Node | undefined, LinePart>, signs: Set<Element>): boolean {
    return [...signs].some((sign) => !this.signs.has(sign)) || added.some((seen) => saysWorking(seen, earlier));
  }

  changes(): Changes {
    const now = this.look();
    const asExpected = [...this.expected].flatMap(([field, value]) =>
      String(isChecked(field) ?? contentOfField(field)) === value ? [field] : [],
    );
    const { added, lines, removed } = difference(
      this.before,
      now,
      this.offScreen?.lines(now) ?? [],
      new Set(asExpected),
      this.unseen ? () => true : undefined,
    );
    this.latest = added;
    const gone = [...removed, ...(this.offScreen?.removed ?? [])];
    const unchanged = lines.length + gone.length === 0;
    const onlyDisabled =
      lines.length > 0 &&
      lines.every(({ parts }) => parts.some((part) => isItem(part) && part.states?.join() === 'disabled'));
    const earlier = new Map(this.before.flatMap(({ pieces }) => pieces.map(({ node, part }) => [node, part] as const)));
    const fresh = added.flatMap(({ pieces }) => pieces).filter(({ node }) => node && !earlier.has(node));
    const isNewPopup = (element: Element): boolean =>
      element.matches(POPUP) && ![...earlier.keys()].some((node) => node && element.contains(node));
    const opened = [fresh[0], fresh.at(-1)].some((piece) => closest(piece?.node ?? null, isNewPopup));
    const freshLength = fresh.reduce((sum, { part }) => sum + writePart(part).trim().length, 0);
    const signs = workSigns();
    const newScreen = Math.abs(scrollY - this.scrollY) > innerHeight / 3 || isUncovered();
    return {
      added: lines,
      removed: gone,
      looks: (unchanged && this.appearance?.changes()) || [],
      blind: unchanged && Boolean(this.appearance?.isPartlyBlind),
      newScreen,
      replaced: gone.length > 5 && added.length > 0.6 * now.length,
      refused: this.refusedFields(),
      submitted: this.submitted,
      posted: this.posted,
      working: this.isWorking(added, earlier, signs),
      sparse: isSparse(now) || isBehindSign(signs),
      none: !newScreen && (onlyDisabled || unchanged),
      slight: !newScreen && freshLength <= SLIGHT.characters && gone.length <= SLIGHT.removedLines,
      opened,
      movedCaret: this.movedCaret,
    };
  }

  stop(): void {
    this.observer.disconnect();
    this.listening.abort();
  }
}

const watches = new Map<string, Watch>();

export const isWatching = (): boolean => watches.has(ACTION_WATCH);

export const watchCount = (): number => watches.size;

/** A `fresh` watch has no earlier state: all that is on screen counts as new. One that is `unseen` is for a caller that is shown no screens, so any line that goes is a change. */
export function startWatch(name: string, fresh: boolean, unseen?: boolean): void {
  watches.get(name)?.stop();
  setOverlay('yield', name === ACTION_WATCH || isWatching());
  watches.set(name, new Watch(fresh, unseen));
}

export function stopWatch(name: string, told: boolean): void {
  const watch = watches.get(name);
  watches.delete(name);
  watch?.stop();
  if (told) markAllTold(watch?.latest ?? []);
  setOverlay('yield', isWatching());
}

function watch(name: string): Watch {
  const running = watches.get(name) ?? new Watch(true);
  watches.set(name, running);
  return running;
}

export const pulse = (): Promise<Pulse> => watch(ACTION_WATCH).pulse();

export const changes = (name: string): Changes => watch(name).changes();

/** The screen as the watch began, and the lines that its latest comparison found new. */
export const watched = (name: string): { before: Seen[]; latest: Seen[] } => watch(name);

/** Leaves a field out of the changes, as long as it holds just what was entered. */
export function expectEntry(id: number, value: string): void {
  const element = currentElement(id);
  if (element) for (const { expected } of watches.values()) expected.set(element, value);
}

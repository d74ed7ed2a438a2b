import type { Place } from '../document/world.ts';
import type { Result } from '../lines/result.ts';
import type { Action, Actions } from '../steps/action.ts';

/** Says what has been done, for the start of the reply. It is called before input whose own effect may interrupt it. */
export type Did = (what: string) => void;

/** Whether the input may send something, as a click may. It may also be meant to send the `form` that it is in, or to `save`. */
export type Submits = boolean | 'form' | 'save';

/** How an action is to be carried out, once its targets have been found. */
export interface Plan {
  /** Sends the input. */
  run(did: Did): Promise<unknown>;
  /** Runs when the page has settled. It throws if a value was not taken, and gives the reason if that cannot be told. */
  check?(): Promise<string | undefined>;
  /** Runs after the verdict, and may change the reply or fail. */
  finish?(result: Result): Result | Promise<Result>;
  /** The element that the input goes to. */
  on?: Place;
  submits?: Submits;
  /** It enters values first, and then calls `beginSubmit`. */
  submitsLater?: boolean;
  /** It only moves about, so what the page sends meanwhile is not its doing. */
  passive?: boolean;
  /** It only moves a caret, so the page's timers are not waited for. */
  isInstant?: boolean;
  /** Its input is sent all at once, so a page that is slow to take it cannot leave it half done. */
  isOneInput?: boolean;
  /** Reply with the screen rather than the difference. */
  whole?: boolean;
  /** The page cannot be asked beforehand, or is being left. */
  unwatched?: boolean;
  /** The action goes ahead unwatched if the page does not answer. */
  evenUnwatched?: boolean;
  /** The action has checked its own effect, so the reply need not say that nothing else changed. */
  checked?: boolean;
}

/** For each kind of action, what plans it. An action that has no effect to wait for gives its result at once. */
export type Planners<Tab> = { [Kind in keyof Actions]: (tab: Tab, action: Action<Kind>) => Promise<Plan | Result> };

import type { SharedTab } from '../browser/shared-tab.ts';
import type { Place, World } from '../document/world.ts';
import type { Action } from '../steps/action.ts';
import type { LastingName } from '../steps/lasting-name.ts';
import type { Effect, Gesture, Step } from '../steps/step.ts';

/** A history as JSON, which its client takes from one keeper to the next. */
export interface SavedHistory {
  steps: Step[];
  overflowed: boolean;
  tabCount: number;
  /** The environment variable that stands for each password, code or token. */
  secrets: [value: string, variable: string][];
}

/** What a client has done. The recording package keeps it, since only that can name elements and find effects. */
export interface History {
  readonly steps: Step[];
  /** The number of the latest step. */
  readonly count: number;
  /** The step is kept once it has a gesture, an entry or an effect. */
  begin(tab: SharedTab, action: Action): Step;
  keep(step: Step): void;
  /** Has to be asked before the action changes the page. */
  name(place: Place): Promise<LastingName>;
  add(step: Step, gestures: Gesture[]): void;
  expect(step: Step, effects: Effect[]): void;
  /** Gives the step what shows that it worked. `worlds` are the documents that were watched while it ran. */
  findEffects(step: Step, tab: SharedTab, worlds: World[]): Promise<void>;
  /** The environment variable that stands for a value which was typed as it is. */
  variableFor(value: string, kind: 'password' | 'code' | 'token'): string;
  save(): SavedHistory;
  restore(saved: SavedHistory): void;
}

import {
  type Action,
  ACTION_WATCH,
  ask,
  CODE_VARIABLE,
  type Effect,
  type Gesture,
  type History,
  ignoreBecause,
  type LastingName,
  type Place,
  type SavedHistory,
  type SharedTab,
  type Step,
  UNNAMED,
  type World,
} from '@szkrabok/driver';
import type { Evidence } from '../page/evidence.ts';
import { tellOfStep } from './clients.ts';
import { prepareToConfirm } from './confirm.ts';
import { EffectFinder, loadsPage, type Root, withoutCutSecret } from './effects.ts';
import { answersPrompt, commits } from './gestures.ts';
import { KnownMocks } from './mocks.ts';
import { framesTo, nameAt } from './naming.ts';

const STEPS_KEPT = 1_000;
/** Of the frames, those last acted in or seen are asked for effects. Each costs the action a few round trips. */
const MOST_FRAMES = 2;
/** A program that only passes through a page has left it by then. An agent is still thinking. */
const IDLE_MS = 250;
const SECRET_VARIABLES = { password: 'TEST_PASSWORD', code: CODE_VARIABLE, token: 'TEST_TOKEN' };

/** The steps of a client or a person. */
export class StepHistory implements History {
  steps: Step[] = [];
  count = 0;
  /** Whether the oldest steps have been dropped. */
  overflowed = false;
  finder = new EffectFinder();
  /** Whether the last gesture should have an effect, which has not been looked for yet. */
  awaitsEffects = false;
  private readonly secrets = new Map<string, string>();
  private readonly numbers = new WeakMap<SharedTab, number>();
  private tabCount = 0;
  private mocks = new KnownMocks();
  /** The tabs of a client's steps. */
  private readonly tabs = new WeakMap<Step, SharedTab>();

  numberOf(tab: SharedTab): number {
    const number = this.numbers.get(tab) ?? ++this.tabCount;
    this.numbers.set(tab, number);
    return number;
  }

  /** Whether any step is in the tab with that number. */
  knows(tab: number): boolean {
    return this.steps.findLast((step) => step.tab === tab) !== undefined;
  }

  /** A step that no recording is told of. */
  newStep(tab: SharedTab, action: Action): Step {
    const [opener, url] = [tab.opener && this.numberOf(tab.opener), tab.isBlank ? undefined : tab.page.url()];
    const mocks = this.mocks.missing(this.numberOf(tab), tab);
    return { number: ++this.count, action, tab: this.numberOf(tab), opener, url, mocks, gestures: [], effects: [] };
  }

  begin(tab: SharedTab, action: Action): Step {
    const step = this.newStep(tab, action);
    this.tabs.set(step, tab);
    tellOfStep(tab, step);
    return step;
  }

  keep(step: Step): void {
    if (this.steps.lastIndexOf(step) < 0) this.steps.push(step);
    this.mocks.note(step.tab, [...(step.mocks ?? []), ...step.gestures]);
    if (this.steps.length > STEPS_KEPT) [this.steps, this.overflowed] = [this.steps.slice(-STEPS_KEPT), true];
  }

  async name(place: Place): Promise<LastingName> {
    return (await nameAt(place).catch(ignoreBecause('the step can be recorded without it'))) ?? UNNAMED;
  }

  add(step: Step, gestures: Gesture[]): void {
    for (const gesture of gestures) {
      if (gesture.kind === 'close' && !this.knows(step.tab)) continue;
      const on = 'on' in gesture ? gesture.on : undefined;
      if (on?.parts.length) this.finder.noteActedOn({ tab: step.tab, frames: on.frames }, on, step.url ?? '');
      if ('value' in gesture && typeof gesture.value === 'string') this.finder.noteTyped(gesture.value);
      else if ('value' in gesture) this.finder.noteSecretEntered();
      this.finder.entries.note(gesture);
      if (!answersPrompt(gesture)) this.awaitsEffects = commits(gesture);
      step.gestures.push(gesture);
      this.keep(step);
      const tab = this.tabs.get(step);
      if (tab) tellOfStep(tab, step, gesture);
    }
  }

  expect(step: Step, effects: Effect[]): void {
    this.awaitsEffects = false;
    step.effects.push(...effects);
    if (step.effects.length > 0) this.keep(step);
  }

  hasEffectsToFind(action: Action): boolean {
    return loadsPage(action) ? this.finder.entries.areUnproven : this.awaitsEffects;
  }

  async findEffects(step: Step, tab: SharedTab, worlds: World[]): Promise<void> {
    if (worlds[0]) setTimeout(prepareToConfirm, IDLE_MS, worlds[0]).unref();
    if (!this.hasEffectsToFind(step.action)) return;
    const isNewTab = !this.knows(step.tab);
    const [from, to] = [isNewTab ? '' : (step.url ?? ''), tab.page.url()];
    // A spec has to wait for a popup at the step that opens it.
    if (isNewTab) this.keep(step);
    const [main, ...frames] = worlds.filter(({ gone }) => !gone);
    const asked = [main ?? [], frames.sort((a, b) => b.lastUsed - a.lastUsed).slice(0, MOST_FRAMES)].flat();
    const answers = await ask(asked, async (world): Promise<[Root, Evidence] | undefined> => {
      const frames = await framesTo(world);
      const root = frames && { tab: step.tab, frames };
      if (!root) return undefined;
      const evidence = await world.call('evidence', ACTION_WATCH, this.finder.question(root, from, to));
      return [root, withoutCutSecret(evidence, tab.browser.masker)];
    }).catch(ignoreBecause('the step stands without an effect'));
    const found = [...(answers?.values() ?? [])].filter((each) => each !== undefined);
    const wrote = tab.traffic.writes.own.length > 0 && !loadsPage(step.action);
    this.expect(step, this.finder.after({ action: step.action, wrote, from, to }, found));
  }

  /** Whether a spec would pass even if its last action did nothing. */
  get endsUnchecked(): boolean {
    const acts = (gesture: Gesture): boolean =>
      commits(gesture) || gesture.kind === 'evaluate' || gesture.kind === 'run';
    return (
      this.steps.findLast(({ gestures, effects }) => effects.length > 0 || gestures.some(acts))?.effects.length === 0
    );
  }

  variableFor(value: string, kind: keyof typeof SECRET_VARIABLES): string {
    const stem = SECRET_VARIABLES[kind];
    const taken = [...this.secrets.values()].filter((name) => name.startsWith(stem)).length;
    const name = this.secrets.get(value) ?? (taken === 0 ? stem : `${stem}_${taken + 1}`);
    this.secrets.set(value, name);
    return name;
  }

  save(): SavedHistory {
    const { steps, overflowed, tabCount } = this;
    return { steps, overflowed, tabCount, secrets: [...this.secrets] };
  }

  restore({ steps, overflowed, tabCount, secrets }: SavedHistory): void {
    [this.steps, this.overflowed, this.tabCount] = [steps, overflowed, tabCount];
    this.count = steps.at(-1)?.number ?? 0;
    for (const [value, name] of secrets) this.secrets.set(value, name);
  }

  clear(): void {
    [this.steps, this.overflowed, this.finder, this.awaitsEffects] = [[], false, new EffectFinder(), false];
    this.mocks = new KnownMocks();
  }
}

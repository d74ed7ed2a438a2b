/** Records what a person does in every tab of a browser. */
import {
  type Action,
  BUDGETS,
  FrameScripts,
  type Gesture,
  ignoreBecause,
  logFailure,
  SCRIPTED_INPUT_EVENT,
  type SharedBrowser,
  type SharedTab,
  type Step,
  within,
  type Write,
} from '@szkrabok/driver';
import { addressAskedFor, onClientStep } from '../history/clients.ts';
import { prepareToConfirm } from '../history/confirm.ts';
import type { Root } from '../history/effects.ts';
import { StepHistory } from '../history/history.ts';
import type { Evidence } from '../page/evidence.ts';
import source from '../page/person/frame.ts?script';
import { BINDING, type Message, type PersonInput } from '../page/person/messages.ts';
import { type Spec, specOf, type SpecOptions } from '../spec/spec-file.ts';
import { RecordedDocument } from './document.ts';
import { Corrections } from './names.ts';
import { canGoTo, Navigations } from './navigations.ts';
import { PersonSteps } from './steps.ts';
import { unheardAs } from './unheard.ts';
import { PersonWrites } from './writes.ts';

interface RecordedTab {
  shared: SharedTab;
  frames: FrameScripts<RecordedDocument>;
  navigations: Navigations;
  /** The address that had been opened in the tab as the recording began. The site may have gone on to another. */
  opened?: string;
}

/** The last action, for as long as the page may still be answering it. */
interface Pending {
  tab: RecordedTab;
  /** Missing where the script heard no input. */
  actedIn?: RecordedDocument;
  from: string;
  /** The address that the documents were last asked about, and the number of that question. */
  to: string;
  serial: number;
  answers: Map<RecordedDocument, Evidence>;
}

export class PersonRecorder {
  /** Settles when the tabs that are open now are being recorded. */
  readonly ready: Promise<unknown>;
  readonly history = new StepHistory();
  private readonly corrections = new Corrections();
  private readonly steps = new PersonSteps(this.history, this.corrections);
  private readonly writes = new PersonWrites();
  private readonly tabs = new Set<RecordedTab>();
  private readonly stopFollowing: (() => void)[];
  /** Events are written in the order in which they came, though some take a while to judge. */
  private queue: Promise<unknown> = Promise.resolve();
  private pending: Pending | undefined;
  private serial = 0;

  constructor(
    private readonly browser: SharedBrowser,
    private readonly onChange: () => void,
  ) {
    this.stopFollowing = [
      browser.onTab((shared) => this.follow(shared)),
      onClientStep(browser, (shared, step, gesture) => this.hearClient(shared, step, gesture)),
    ];
    this.ready = within(BUDGETS.browser, Promise.all([...this.tabs].map(({ frames }) => frames.ready)));
  }

  private enqueue(work: () => unknown): void {
    this.queue = this.queue.then(work).then(this.onChange).catch(logFailure);
  }

  private follow(shared: SharedTab): void {
    const { page } = shared;
    const navigations = new Navigations();
    const frames: RecordedTab['frames'] = new FrameScripts(page, {
      source: `globalThis.recorder = ${source}.start(${JSON.stringify(SCRIPTED_INPUT_EVENT)})`,
      binding: BINDING,
      create: (context) => new RecordedDocument(context, (frameId) => frames.worldOf(frameId)),
      heard: (document, message: Message) => this.hear(tab, document, message),
      ended: (document) => this.enqueue(() => this.pending?.answers.delete(document)),
      session: (cdp) => this.followSession(tab, cdp),
    });
    const tab = { shared, frames, navigations, opened: addressAskedFor(shared) };
    this.tabs.add(tab);
    page.once('close', () => this.tabs.delete(tab));
    this.enqueue(async () => {
      await page.opener();
      if (!shared.opener || !this.knows(shared.opener)) return;
      this.steps.flush();
      this.conclude();
      this.steps.addStep({ shared, url: '' }, { kind: 'wait' });
    });
  }

  private knows(tab: SharedTab): boolean {
    return this.history.knows(this.history.numberOf(tab));
  }

  private rootOf({ shared }: RecordedTab, { frames }: RecordedDocument): Root | undefined {
    return frames && { tab: this.history.numberOf(shared), frames };
  }

  private async followSession(tab: RecordedTab, cdp: RecordedDocument['cdp']): Promise<void> {
    const { shared, frames } = tab;
    cdp.on('Page.fileChooserOpened', async ({ frameId, backendNodeId }) => {
      const document = frames.worldOf(frameId);
      const input = backendNodeId && (await document?.node(backendNodeId).catch(ignoreBecause('it may have gone')));
      if (input) await document?.call('followChooser', input);
    });
    const [{ targetInfo }] = await Promise.all([
      cdp.send('Target.getTargetInfo'),
      cdp.send('Page.enable', { enableFileChooserOpenedEvent: true }),
      this.writes.follow(cdp, (write) => this.enqueue(() => this.wrote(tab, write))),
    ]);
    if (targetInfo.type !== 'page') return;
    let dialog = '';
    cdp.on('Page.javascriptDialogOpening', ({ type }) => (dialog = type));
    cdp.on('Page.javascriptDialogClosed', ({ result, userInput }) => {
      const answer = { kind: 'dialog', accept: result, text: dialog === 'prompt' ? userInput : undefined } as const;
      this.writes.noteInput();
      if (dialog !== 'beforeunload') this.enqueue(() => this.answered(tab, answer));
    });
    cdp.on('Page.navigatedWithinDocument', () => this.enqueue(() => this.askAbout(tab)));
    tab.navigations.follow(cdp, targetInfo.targetId, (byPerson) => {
      const url = shared.page.url();
      // A popup's first page is its opener's doing.
      if (shared.opener && !URL.parse(url)?.host) return;
      this.enqueue(async () => {
        const navigation = await byPerson;
        if (!navigation) return;
        this.steps.flush();
        this.conclude(this.pending?.tab === tab ? url : undefined);
        this.steps.addNavigation({ shared, url }, navigation);
        this.awaitEffects(tab, url);
      });
    });
  }

  private lastStepIn({ shared }: RecordedTab): Step | undefined {
    return this.history.steps.findLast(({ tab }) => tab === this.history.numberOf(shared));
  }

  private wrote(tab: RecordedTab, write: Write): void {
    const step = this.pending?.tab === tab && this.lastStepIn(tab);
    if (step) (step.writes ??= []).push(write);
  }

  private answered(tab: RecordedTab, answer: Action<'dialog'>): void {
    if (!this.knows(tab.shared)) return;
    this.steps.addStep({ shared: tab.shared, url: '' }, answer, answer);
    this.askAbout(tab);
  }

  private hear(tab: RecordedTab, document: RecordedDocument, message: Message): void {
    const url = tab.shared.page.url();
    if (message.type === 'traversed') return tab.navigations.noteRequest();
    if (message.type === 'named') return this.enqueue(this.corrections.begin(tab.shared, document, message));
    if (message.type === 'hello' && message.top) tab.shared.world().then(prepareToConfirm).catch(logFailure);
    if (message.type === 'hello') document.isTop = message.top;
    else if (message.type !== 'told') this.writes.noteInput();
    // At once, since the input that is beginning may take the frame away.
    const located = message.type === 'began' ? document.locate() : undefined;
    this.enqueue(async () => {
      if (message.type === 'hello') return this.askAbout(tab);
      if (message.type === 'told') return this.noteAnswer(document, message.serial, message.evidence);
      if (message.type !== 'began') return this.did(tab, document, message, url);
      await Promise.all([located, this.hearLastWord(document)]);
      this.conclude(this.pending?.tab === tab ? url : undefined);
      this.open(tab, url);
    });
  }

  /** The spec has to open the tab before its first input, which may change the address before it is recorded. */
  private open({ shared, opened }: RecordedTab, url: string): void {
    if (!this.knows(shared) && canGoTo(url))
      this.steps.addNavigation({ shared, url }, { kind: 'goto', url: opened ?? url });
  }

  private hearClient(shared: SharedTab, { action, url = '' }: Step, gesture: Gesture | undefined): void {
    const tab = [...this.tabs].find((each) => each.shared === shared);
    if (!tab) return;
    if (!gesture) {
      // No input will tell the page's script that something new begins.
      if (action.kind === 'select') void tab.frames.worlds.find(({ isTop }) => isTop)?.call('begin');
      return;
    }
    this.enqueue(() => {
      const unheard = unheardAs(gesture, this.steps.heldText);
      if (!unheard) return;
      this.writes.noteInput();
      this.conclude();
      this.open(tab, url);
      this.steps.addGesture({ shared, url }, action, unheard);
      this.awaitEffects(tab, url);
    });
  }

  private awaitEffects(tab: RecordedTab, url: string, actedIn?: RecordedDocument): void {
    const step = this.lastStepIn(tab);
    if (step && this.history.hasEffectsToFind(step.action))
      this.pending ??= { tab, actedIn, from: url, to: url, serial: 0, answers: new Map() };
    this.askAbout(tab);
  }

  private async did(tab: RecordedTab, document: RecordedDocument, input: PersonInput, url: string): Promise<void> {
    const continues = input.type === 'double' || (input.type === 'files' && input.byChooser);
    if (!continues) this.conclude();
    if (!document.frames) await document.locate();
    this.steps.add({ shared: tab.shared, url, frames: document.frames }, input);
    this.awaitEffects(tab, url, document);
  }

  /** Asks each document that the last action may have changed to report its changes, until the next action begins. */
  private askAbout(tab: RecordedTab): void {
    const { pending } = this;
    if (pending?.tab !== tab) return;
    const to = tab.shared.page.url();
    if (to !== pending.to) pending.answers.clear();
    Object.assign(pending, { to, serial: ++this.serial });
    for (const document of tab.frames.worlds) {
      const root =
        document.isTop || document.frameId === pending.actedIn?.frameId ? this.rootOf(tab, document) : undefined;
      if (root) void document.call('ask', pending.serial, this.history.finder.question(root, pending.from, to));
    }
  }

  private noteAnswer(document: RecordedDocument, serial: number, evidence: Evidence): void {
    if (this.pending?.serial !== serial) return;
    const earlier = this.pending.answers.get(document)?.shown;
    // A message that has faded since was still the page's answer.
    this.pending.answers.set(
      document,
      earlier?.isMessage && !evidence.shown ? { ...evidence, shown: earlier } : evidence,
    );
  }

  /** The document of the last action does not know that the person has gone on in another. */
  private async hearLastWord(next: RecordedDocument): Promise<void> {
    const { actedIn, serial = 0 } = this.pending ?? {};
    const evidence = actedIn !== next && (await actedIn?.call('lastWord'));
    if (actedIn && evidence) this.noteAnswer(actedIn, serial, evidence);
  }

  /** Gives the last action its effects. `url` is where its tab was when the person went on. */
  private conclude(url?: string): void {
    const { pending, history } = this;
    this.pending = undefined;
    if (!pending || pending.tab.shared.page.isClosed()) return;
    const { tab, from, to } = pending;

    const answers = [...((url ?? to) === to ? pending.answers : [])].flatMap(([document, evidence]) => {
      const root = this.rootOf(tab, document);
      return root ? [[root, evidence] as [Root, Evidence]] : [];
    });
    const step = this.lastStepIn(tab);
    if (!step) return;
    step.landed = url ?? (tab.shared.page.url() || to);
    step.says = answers.find(([, { shown }]) => shown?.isMessage)?.[1].shown?.text;
    const done = { action: step.action, wrote: step.writes !== undefined, from, to: url ?? to };
    history.expect(step, history.finder.after(done, answers));
  }

  /** Changes whenever the spec does. */
  get size(): number {
    return this.history.steps.reduce((sum, { gestures, effects }) => sum + 1 + gestures.length + effects.length, 0);
  }

  /** The spec so far. */
  spec(options: SpecOptions): Spec {
    const spec = specOf(this.history, this.browser.masker, options);
    if (!spec.asserts) spec.remarks.push('It asserts nothing: add an expect for what should be there.');
    else if (this.history.endsUnchecked)
      spec.remarks.push('Nothing checks that its last action worked: add an expect for that.');
    const files = [...this.steps.files].join(', ');
    if (files) spec.remarks.push(`It attaches ${files} from the folder that it is run in.`);
    return spec;
  }

  async stop(): Promise<void> {
    for (const stop of this.stopFollowing) stop();
    await this.queue;
    const all = [...this.tabs].map(({ frames }) => frames);
    await Promise.all(all.flatMap(({ worlds }) => worlds.map((document) => document.call('finish'))));
    this.enqueue(() => (this.steps.flush(), this.conclude()));
    await this.queue;
    await within(BUDGETS.browser, Promise.all(all.map((frames) => frames.close())));
  }
}

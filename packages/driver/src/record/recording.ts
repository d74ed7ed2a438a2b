/** Records what a person does in every tab of a browser. */
import { ignoreBecause, logFailure } from '../base/errors.ts';
import { within } from '../base/waiting.ts';
import { SCRIPTED_INPUT_EVENT } from '../browser/channel.ts';
import { FrameScripts } from '../browser/frame-scripts.ts';
import type { Session } from '../browser/session.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import { type Spec, specOf, type SpecOptions } from '../client/spec-file.ts';
import { literal, Trail } from '../client/trail.ts';
import source from '../page/record/frame.ts?script';
import { BINDING, type Deed, type Message } from '../page/record/messages.ts';
import type { Telling } from '../page/telling.ts';
import { RecordedDocument } from './document.ts';
import { Navigations } from './navigations.ts';
import { Steps } from './steps.ts';

const START_MS = 3_000;

interface RecordedTab {
  shared: SharedTab;
  frames: FrameScripts<RecordedDocument>;
  navigations: Navigations;
}

/** The last action, for as long as the page may still be answering it. */
interface Effect {
  tab: RecordedTab;
  actedIn: RecordedDocument;
  from: string;
  /** The address that the documents were last asked about, and the number of that question. */
  to: string;
  serial: number;
  answers: Map<RecordedDocument, Telling>;
}

export class Recording {
  /** Settles when the tabs that are open now are being recorded. */
  readonly ready: Promise<unknown>;
  private readonly session: Session;
  private readonly onChange: () => void;
  private readonly trail = new Trail();
  private readonly steps = new Steps(this.trail);
  private readonly tabs = new Set<RecordedTab>();
  private readonly stopFollowing: () => void;
  /** Events are written in the order in which they came, though some take a while to judge. */
  private queue: Promise<unknown> = Promise.resolve();
  private effect: Effect | undefined;
  private serial = 0;

  constructor(session: Session, onChange: () => void) {
    [this.session, this.onChange] = [session, onChange];
    this.stopFollowing = session.onTab((shared) => this.follow(shared));
    this.ready = within(START_MS, Promise.all([...this.tabs].map(({ frames }) => frames.ready)));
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
      ended: (document) => this.enqueue(() => this.effect?.answers.delete(document)),
      session: (cdp) => this.followSession(tab, cdp),
    });
    const tab = { shared, frames, navigations };
    this.tabs.add(tab);
    page.once('close', () => this.tabs.delete(tab));
    this.enqueue(async () => {
      await page.opener();
      if (!shared.opener || !this.trail.knows({ shared: shared.opener })) return;
      this.steps.flush();
      this.conclude();
      this.trail.page(tab);
    });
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
    ]);
    if (targetInfo.type !== 'page') return;
    let dialog = '';
    cdp.on('Page.javascriptDialogOpening', ({ type }) => (dialog = type));
    cdp.on('Page.javascriptDialogClosed', ({ result, userInput }) => {
      const answer = result ? `accept(${dialog === 'prompt' ? literal(userInput) : ''})` : 'dismiss()';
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
        this.conclude(this.effect?.tab === tab ? url : undefined);
        this.enter(tab, navigation.isFresh ? undefined : url);
        this.trail.add(tab, `await ${this.trail.page(tab)}.${navigation.call};`);
      });
    });
  }

  private answered(tab: RecordedTab, answer: string): void {
    if (!this.trail.knows(tab)) return;
    this.trail.addBeforeLast(`${this.trail.page(tab)}.once('dialog', (dialog) => dialog.${answer});`);
    this.askAbout(tab);
  }

  /** Starts the tab's part of the spec, at the address where the person first did something in it. */
  private enter(tab: RecordedTab, url: string | undefined): void {
    if (this.trail.knows(tab)) return;
    const page = this.trail.page(tab, true);
    const isAwaited = this.trail.steps.at(-1)?.endsWith('Opens;');
    if (url && /^(https?|file):/.test(url) && !isAwaited) this.trail.add(tab, `await ${page}.goto(${literal(url)});`);
  }

  private hear(tab: RecordedTab, document: RecordedDocument, message: Message): void {
    const url = tab.shared.page.url();
    if (message.type === 'traversed') return tab.navigations.noteRequest();
    if (message.type === 'hello') document.isTop = message.top;
    // At once, since the deed that is beginning may take the frame away.
    const located = message.type === 'began' ? document.locate() : undefined;
    this.enqueue(async () => {
      if (message.type === 'hello') return this.askAbout(tab);
      if (message.type === 'told') return this.noteAnswer(document, message.serial, message.telling);
      if (message.type !== 'began') return this.did(tab, document, message, url);
      await Promise.all([located, this.hearLastWord(document)]);
      this.conclude(this.effect?.tab === tab ? url : undefined);
      this.enter(tab, url);
    });
  }

  private async did(tab: RecordedTab, document: RecordedDocument, deed: Deed, url: string): Promise<void> {
    const { trail } = this;
    const continues = deed.type === 'double' || (deed.type === 'files' && deed.byChooser);
    if (!continues) this.conclude();
    this.enter(tab, url);
    const page = trail.page(tab);
    if (!document.rootIn(page)) await document.locate();
    this.steps.add({ shared: tab.shared, root: document.rootIn(page) }, deed);
    if (trail.awaitsAssertions)
      this.effect ??= { tab, actedIn: document, from: url, to: url, serial: 0, answers: new Map() };
    this.askAbout(tab);
  }

  /** Has the documents that the last action may have changed say how, from now until the next. */
  private askAbout(tab: RecordedTab): void {
    const { effect, trail } = this;
    if (effect?.tab !== tab) return;
    const to = tab.shared.page.url();
    if (to !== effect.to) effect.answers.clear();
    Object.assign(effect, { to, serial: ++this.serial });
    for (const document of tab.frames.worlds) {
      const root =
        document.isTop || document.frameId === effect.actedIn.frameId ? document.rootIn(trail.page(tab)) : undefined;
      if (root) void document.call('ask', effect.serial, trail.assertions.question(root, effect.from, to));
    }
  }

  private noteAnswer(document: RecordedDocument, serial: number, telling: Telling): void {
    if (this.effect?.serial !== serial) return;
    const earlier = this.effect.answers.get(document)?.shown;
    // A message that has faded since was still the page's answer.
    this.effect.answers.set(document, earlier?.isMessage && !telling.shown ? { ...telling, shown: earlier } : telling);
  }

  /** The document of the last action does not know that the person has gone on in another. */
  private async hearLastWord(next: RecordedDocument): Promise<void> {
    const { actedIn, serial = 0 } = this.effect ?? {};
    const telling = actedIn !== next && (await actedIn?.call('lastWord'));
    if (actedIn && telling) this.noteAnswer(actedIn, serial, telling);
  }

  /** Writes the assertions for the last action. `url` is where its tab was when the person went on. */
  private conclude(url?: string): void {
    const { effect, trail } = this;
    this.effect = undefined;
    if (!effect || effect.tab.shared.page.isClosed()) return;
    const { tab, from, to } = effect;
    const page = trail.page(tab);
    const answers = [...((url ?? to) === to ? effect.answers : [])].flatMap(([document, telling]) => {
      const root = document.rootIn(page);
      return root ? [[root, telling] as [typeof root, Telling]] : [];
    });
    trail.assert(tab, ...trail.assertions.after(page, from, url ?? to, answers));
  }

  get stepCount(): number {
    return this.trail.steps.length;
  }

  /** The spec so far. */
  spec(options: SpecOptions): Spec {
    const spec = specOf(this.trail, this.session.masker, options);
    const files = [...this.steps.files].join(', ');
    if (files) spec.remarks.push(`It attaches ${files} from the folder that it is run in.`);
    return spec;
  }

  async stop(): Promise<void> {
    this.stopFollowing();
    await this.queue;
    const all = [...this.tabs].map(({ frames }) => frames);
    await Promise.all(all.flatMap(({ worlds }) => worlds.map((document) => document.call('finish'))));
    this.enqueue(() => (this.steps.flush(), this.conclude()));
    await this.queue;
    await within(START_MS, Promise.all(all.map((frames) => frames.close())));
  }
}

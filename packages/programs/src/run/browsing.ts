/** How a program's verbs reach the browser: as ordinary calls of its client, one at a time. */
import {
  Call,
  definePageOperation,
  type FeedWords,
  type Operation,
  OperationError,
  type Result,
  retryInNewDocument,
  SharedTab,
  shortAddress,
  Span,
  SzkrabokError,
  Tab,
  withoutRefs,
  type Write,
} from '@szkrabok/driver';
import { Log, type Said } from './log.ts';

/** What is refused in these ways has reached the site, or a field. */
const REFUSALS = ['refused', 'not_taken', 'form_invalid', 'login_failed'];

/** What came of one verb's actions. */
export interface Acted {
  /** The number of the verb's call. */
  call: number;
  writes: Write[];
  /** It was a save, whether or not a request could be seen. */
  isSave?: boolean;
  says?: string;
  /** It has sent a message on a WebSocket, which may have been a write. */
  usedSocket?: boolean;
  /** Why it is unconfirmed, if it is. It is empty if nothing at all came of it. */
  doubt?: string;
}

export class Browsing {
  log = new Log();
  /** The verb that is being carried out. */
  said: Said = { what: '', call: 0 };
  /** The net change of the actions, since the first that stayed on its page. */
  span: Span | undefined;
  hasActed = false;
  hasWritten = false;
  /** Of the latest verb that acted. */
  acted: Acted = { call: 0, writes: [] };
  /** The screens that `look` gave, by their text, so that one which is printed can leave out what the client knows. */
  readonly screens = new Map<string, Result>();
  private unconfirmedStep: string | undefined;
  /** The action that has begun and has not succeeded yet. */
  private underWay: Said | undefined;

  constructor(
    /** The latest call that waits for the program. */
    public call: Call,
    private readonly profile: string | undefined,
    readonly signal: AbortSignal,
    /** Resolves when the program may do its next thing. */
    private readonly mayGoOn: () => Promise<void>,
    /** Whether a reply may have to show what its actions changed. */
    private readonly showsChanges: boolean,
  ) {}

  /** The client's tab, if it has one. */
  tab(): Promise<SharedTab | undefined> {
    return this.call.currentTab();
  }

  /** No secret may get into the program. */
  mask<Value>(value: Value): Value {
    const { client, options } = this.call;
    return client.driver.masker.data(value, client.sourceOf(options));
  }

  /** Does what only leads to the verb's own action, such as turning a page. Its verdict is not the verb's. */
  prepare(tool: string | Operation, args?: object): Promise<Result> {
    return this.perform(tool, args, true);
  }

  /** Calls a tool, if it is on. An `Operation` is a reading that the tool of its name allows. */
  async perform(tool: string | Operation, args: object = {}, isAside = false): Promise<Result> {
    await this.mayGoOn();
    const { client, options } = this.call;
    const allowed = client.driver.reach(typeof tool === 'string' ? tool : tool.name);
    const operation = typeof tool === 'string' ? allowed : tool;
    if (operation.calls && operation.calls !== 'job')
      throw new SzkrabokError('usage', `A program cannot call ${operation.name}. Call the tools themselves.`);
    if (this.said.reads || (operation.navigates && !isAside)) this.unconfirmedStep = undefined;
    const acts = !operation.reads && !operation.onProfile;
    if (acts && !operation.navigates && !this.span && this.showsChanges)
      await (this.span = new Span(this.call, 'program')).begin();
    this.hasActed ||= acts;
    const { signal, profile, unconfirmedStep } = this;
    const said = { ...this.said, which: this.said.which ?? pathOf((await this.tab())?.page.url()) };
    this.underWay = acts && !isAside ? said : undefined;
    const result = await client
      .perform(operation, { profile, ...args }, { ...options, signal, batched: true, inProgram: true, unconfirmedStep })
      .catch((error: unknown) => {
        if (error instanceof OperationError && this.underWay) this.noteActed(error.data);
        throw error;
      });
    if (this.underWay) this.noteActed(result.data, (await this.tab())?.traffic.requests.usedSocket);
    this.underWay = undefined;
    if (!isAside) this.noteVerdict(said, result.data);
    this.log.images.push(...(result.images ?? []));
    return result;
  }

  /** Notes that the verb has failed, so that the reply can say so even if the program catches the error. */
  noteFailure({ code, message }: SzkrabokError): void {
    const underWay = this.underWay?.call === this.said.call ? this.underWay : undefined;
    if (this.signal.aborted) {
      if (underWay)
        this.log.outcomes.push({ ...underWay, verdict: 'unconfirmed', why: 'it was stopped, and may have been done' });
    } else if (!this.said.reads) {
      const why = withoutRefs(message.split('\n', 1).join());
      this.log.outcomes.push({
        ...(underWay ?? this.said),
        verdict: REFUSALS.includes(code) ? 'refused' : 'failed',
        why,
      });
    }
  }

  private noteActed(data: Result['data'], usedSocket?: boolean): void {
    const { verdict, why = '', writes = [], isSave, says } = data as Partial<Acted> & Record<'verdict' | 'why', string>;
    const { call } = this.said;
    const earlier = this.acted.call === call ? this.acted.writes : [];
    this.acted = {
      call,
      writes: [...earlier, ...writes],
      isSave,
      says,
      usedSocket,
      doubt: verdict === 'unconfirmed' ? why : undefined,
    };
  }

  /** The page has shown that the latest action worked, whatever its verdict was. */
  confirm(): void {
    [this.acted.doubt, this.unconfirmedStep] = [undefined, undefined];
    for (const outcome of this.log.outcomes)
      if (outcome.call === this.acted.call && outcome.verdict === 'unconfirmed')
        Object.assign(outcome, { verdict: 'confirmed', why: undefined });
  }

  private noteVerdict(said: Said, data: Result['data']): void {
    const { verdict, writes, isSave, asks, confirms, why, says } = data as Record<string, string | undefined>;
    this.hasWritten ||= Boolean(writes || isSave);
    const isDoubted = verdict === 'unconfirmed' && !asks;
    if (isDoubted) this.log.outcomes.push({ ...said, verdict, why: why ?? 'no visible change' });
    else if (verdict === 'confirmed' && (writes || isSave)) this.log.outcomes.push({ ...said, verdict, why: says });
    // After an action that did nothing, the form may not be the one that the next would send.
    if (isDoubted && !writes && !isSave) this.unconfirmedStep = said.what;
    else if (confirms) this.unconfirmedStep = undefined;
  }

  /** Reads the tab as `extract_text` may. `did` is for the live view, which shows it only for a verb that reads. */
  read<Value>(did: string, read: (tab: Tab) => Promise<Value>): Promise<Value> {
    return this.readAs({ feed: this.said.reads ? { did, tried: 'read the page' } : undefined, reads: true }, read);
  }

  /** Looks at the page as it is now, without waiting for what an action has left under way. */
  glance<Value>(read: (tab: Tab) => Promise<Value>): Promise<Value> {
    return this.readAs({}, read);
  }

  private async readAs<Value>(
    traits: { feed?: FeedWords; reads?: boolean },
    read: (tab: Tab) => Promise<Value>,
  ): Promise<Value> {
    const reading = definePageOperation({
      ...{ name: 'extract_text', description: '', input: {}, ...traits },
      effect: 'read',
      run: async (tab) => ({ text: '', data: { value: await retryInNewDocument(3, () => read(tab)) } }),
    });
    return (await this.perform({ ...reading, reads: true })).data.value as Value;
  }
}

function pathOf(address = ''): string | undefined {
  const url = URL.parse(address);
  return url?.host ? shortAddress(url.pathname + url.search) : undefined;
}

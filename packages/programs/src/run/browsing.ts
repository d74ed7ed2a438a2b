/** How a program's verbs reach the browser: as ordinary calls of its client, one at a time. */
import {
  Call,
  definePageOperation,
  type Operation,
  type Result,
  retryInNewDocument,
  SharedTab,
  shortAddress,
  Span,
  SzkrabokError,
  Tab,
  withoutRefs,
} from '@szkrabok/driver';
import { Log, type Said } from './log.ts';

/** What is refused in these ways has reached the site, or a field. */
const REFUSALS = ['refused', 'not_taken', 'form_invalid', 'login_failed'];

export class Browsing {
  log = new Log();
  /** The verb that is being carried out. */
  said: Said = { what: '', call: 0 };
  /** The net change of the actions, since the first that stayed on its page. */
  span: Span | undefined;
  hasActed = false;
  hasWritten = false;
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
    if (operation.calls)
      throw new SzkrabokError('usage', `A program cannot call ${operation.name}. Call the tools themselves.`);
    if (this.said.reads || (operation.navigates && !isAside)) this.unconfirmedStep = undefined;
    const acts = !operation.reads && !operation.onProfile;
    if (acts && !operation.navigates && !this.span) await (this.span = new Span(this.call, 'program')).begin();
    this.hasActed ||= acts;
    const { signal, profile, unconfirmedStep } = this;
    const said = { ...this.said, which: this.said.which ?? pathOf((await this.tab())?.page.url()) };
    this.underWay = acts && !isAside ? said : undefined;
    const result = await client.perform(
      operation,
      { profile, ...args },
      { ...options, signal, batched: true, inProgram: true, unconfirmedStep },
    );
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
  async read<Value>(did: string, read: (tab: Tab) => Promise<Value>): Promise<Value> {
    const reading = definePageOperation({
      ...{ name: 'extract_text', description: did, input: {}, feed: { did } },
      effect: 'read',
      reads: true,
      isPart: !this.said.reads,
      run: async (tab) => ({ text: '', data: { value: await retryInNewDocument(3, () => read(tab)) } }),
    });
    return (await this.perform(reading)).data.value as Value;
  }
}

function pathOf(address = ''): string | undefined {
  const url = URL.parse(address);
  return url?.host ? shortAddress(url.pathname + url.search) : undefined;
}

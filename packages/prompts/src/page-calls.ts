import { logFailure, type SharedTab, within } from '@szkrabok/driver';
import { noteCopy } from './kinds/clipboard.ts';
import { promptFor } from './kinds/questions.ts';
import type { FromRelay } from './page/messages.ts';
import { PagePrompt } from './prompt/page-prompt.ts';
import { type Copies, promptsOf } from './prompt/prompts-of.ts';
import type { Relay, RelayListener } from './prompt/relay.ts';

interface Held {
  /** The calls that wait, each with its prompt once it has one. */
  calls: Map<number, PagePrompt | undefined>;
  copies: Copies[];
}

/** What the documents of one tab ask and tell through their relays. */
export class PageCalls implements RelayListener {
  private readonly documents = new Map<Relay, Held>();
  private noting: Promise<unknown> = Promise.resolve();
  private copied = (): void => undefined;

  constructor(private readonly tab: SharedTab) {}

  get relays(): Relay[] {
    return [...this.documents.keys()];
  }

  /** Settles when each prompt or copy that the page has begun so far has its notice. */
  noted(): Promise<unknown> {
    return this.noting;
  }

  keep<Kept extends Copies>(relay: Relay, copies: Kept): Kept {
    this.documents.get(relay)?.copies.push(copies);
    return copies;
  }

  started(relay: Relay): void {
    this.documents.set(relay, { calls: new Map(), copies: [] });
  }

  ended(relay: Relay): void {
    for (const prompt of this.documents.get(relay)?.calls.values() ?? []) {
      prompt?.calls.clear();
      if (prompt && !prompt.outlivesDocument) promptsOf(this.tab).open.remove(prompt);
    }
    this.documents.delete(relay);
  }

  heard(relay: Relay, message: FromRelay): void {
    const prompts = promptsOf(this.tab);
    const held = this.documents.get(relay);
    if (!held) return;
    if (message.type === 'input') prompts.sawInput();
    else if (message.type === 'ask') this.note(this.asked(relay, held, message.id, message.question));
    else if (message.type === 'over') this.over(held, message.id);
    else if (message.type === 'wrote')
      held.copies.find(({ bucket }) => bucket === message.bucket)?.wrote(message.name, message.base64);
    else {
      this.copied();
      if (message.type === 'copying') this.note(new Promise<void>((resolve) => (this.copied = resolve)));
      else if (message.type === 'copied' && prompts.driven && message.text !== undefined) {
        if (!prompts.giveCopy(message.isDescribed ? undefined : message.text)) noteCopy(this.tab, message.text);
      }
    }
  }

  private note(work: Promise<unknown>): void {
    const noted = within(this.tab.budgets.frameAnswer, work).catch(logFailure);
    this.noting = Promise.all([this.noting, noted]).then(() => undefined);
  }

  private async asked(relay: Relay, held: Held, id: number, question: unknown): Promise<void> {
    const prompts = promptsOf(this.tab);
    held.calls.set(id, undefined);
    // A question that cannot be judged is left to the browser.
    const fresh = prompts.driven ? await promptFor(this.tab, relay, question).catch(() => undefined) : undefined;
    if (!held.calls.has(id) || !this.documents.has(relay)) return;
    if (!fresh || !prompts.driven) return relay.call('toPage', [{ type: 'answer', id, answer: { kind: 'pass' } }]);
    const same = prompts.open.all.find(
      (each) => each instanceof PagePrompt && each.relay === relay && each.message() === fresh.message(),
    ) as PagePrompt | undefined;
    if (same) prompts.open.remove(same);
    // One answer serves every call for a permission. Any other call takes the place of the one before it.
    if (same?.type() === 'permission') for (const earlier of same.calls) fresh.calls.add(earlier);
    else same?.send({ kind: 'refuse' }).catch(logFailure);
    for (const each of fresh.calls.add(id)) held.calls.set(each, fresh);
    fresh.askedAt = prompts.inputs;
    prompts.open.add(fresh);
  }

  private over({ calls }: Held, id: number): void {
    const prompt = calls.get(id);
    calls.delete(id);
    prompt?.calls.delete(id);
    if (prompt?.calls.size === 0) promptsOf(this.tab).open.remove(prompt, `The ${prompt.type()} prompt has closed.`);
  }
}

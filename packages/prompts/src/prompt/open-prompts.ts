import { randomUUID } from 'node:crypto';
import type { SharedTab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Prompt } from './prompt.ts';

/** The prompts that wait in one tab. */
export class OpenPrompts {
  /** Each with the topic of its notice. */
  private readonly topics = new Map<Prompt, string>();
  private readonly listeners = new Set<(prompt: Prompt) => void>();

  constructor(private readonly tab: SharedTab) {}

  /** The newest first, which is the one that a client has just been told of. */
  get all(): Prompt[] {
    return [...this.topics.keys()].reverse();
  }

  get blocking(): Prompt | undefined {
    return this.all.find(({ blocks }) => blocks);
  }

  /** The one that interact_dialog answers. */
  get next(): Prompt | undefined {
    return this.blocking ?? this.all[0];
  }

  add(prompt: Prompt): void {
    const topic = prompt.blocks ? 'dialog' : randomUUID();
    this.topics.set(prompt, topic);
    this.tab.notify(prompt.describe(), { topic });
    if (prompt.blocks) this.tab.interruptAll(new SzkrabokError('dialog_open', prompt.describe()));
    for (const listener of this.listeners) listener(prompt);
  }

  /** Whether it was open. `why` is told to the clients in the tab. */
  remove(prompt: Prompt, why?: string): boolean {
    const topic = this.topics.get(prompt);
    if (topic === undefined) return false;
    this.topics.delete(prompt);
    for (const member of this.tab.browser.members) if (member.current === this.tab) member.notices.drop(topic);
    if (why) this.tab.notify(why, { topic });
    return true;
  }

  /** Calls the listener with each new prompt, until the returned function is called. */
  onAdded(listener: (prompt: Prompt) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

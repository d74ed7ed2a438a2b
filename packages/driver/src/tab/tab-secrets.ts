import { randomUUID } from 'node:crypto';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Page } from 'playwright-core';
import { BUDGETS } from '../base/budgets.ts';
import { ignoreBecause, logFailure } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import { SECRET_EVENT } from '../document/channel.ts';
import { FrameScripts, type ScriptContext } from '../document/frame-scripts.ts';
import { PageObject } from '../document/page-object.ts';
import { isDistinctive } from '../guards/classifier.ts';
import type { Masker } from '../guards/masker.ts';
import { BINDING, type FromPage, type Typed } from '../page/secrets/messages.ts';
import type { Api } from '../page/secrets/typing.ts';
import source from '../page/secrets/typing.ts?script';

/** A shorter piece of a code would mask every number that a page shows. */
export const SHORTEST_CODE = 4;
const CLIENT_TEXTS_KEPT = 30;
const LONGEST_CLIENT_TEXT = 20_000;

const essence = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

/** The script in one document. */
class Watcher {
  /** For each field, the value that is known only as the beginning of a secret. */
  readonly drafts = new Map<number, string>();
  private readonly global: PageObject;

  constructor(private readonly context: ScriptContext) {
    this.global = PageObject.globalOf(context.cdp, context.contextId);
  }

  /** Only the protocol can reach a closed shadow root, and hand it to the script. */
  async enterHost(): Promise<void> {
    const { cdp, contextId: executionContextId } = this.context;
    const host = await this.global.callForObject('function(){return this.api.nextHost()}');
    const { node } = await cdp.send('DOM.describeNode', { objectId: host?.objectId, depth: 0, pierce: true });
    void host?.release();
    const { backendNodeId } = node.shadowRoots?.find(({ shadowRootType }) => shadowRootType === 'closed') ?? {};
    if (backendNodeId === undefined) return;
    const { object } = await cdp.send('DOM.resolveNode', { backendNodeId, executionContextId });
    await this.global.invoke('api.enter', PageObject.fromHandle(cdp, object.objectId));
  }

  /** Undefined from a document that has gone. */
  ask<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Promise<ReturnType<Api[Name]> | undefined> {
    return this.global
      .invoke<ReturnType<Api[Name]>>(`api.${name}`, ...args)
      .catch(ignoreBecause('the document has gone'));
  }
}

/** The secrets that are typed in one tab, and those that it shows. */
export class TabSecrets {
  /** Called whenever `isLegible` changes. */
  readonly listeners = new Set<() => void>();
  private readonly frames: FrameScripts<Watcher>;
  private readonly legible = new Set<Watcher>();
  private readonly clientTexts: string[] = [];

  constructor(
    page: Page,
    private readonly masker: Masker,
    private readonly onTyped: () => void,
  ) {
    this.frames = new FrameScripts(page, {
      source: `globalThis.api = ${source}.start(${JSON.stringify(SECRET_EVENT)})`,
      binding: BINDING,
      create: (context) => new Watcher(context),
      heard: (from, message: FromPage) => {
        if (message.type === 'typed') this.note(from, message);
        else if (message.type === 'legible') this.setLegible(from, message.on);
        else if (message.type === 'withdrawn') masker.remove(from.drafts.get(message.field) ?? '');
        else from.enterHost().catch(logFailure);
      },
      ended: (from) => this.setLegible(from, false),
    });
    masker.noteAddress(page.url());
    page.on('framenavigated', (frame) => frame.parentFrame() ?? masker.noteAddress(frame.url()));
  }

  /** Whether a field showed a secret when the page last looked, which it does five times a second. */
  get isLegible(): boolean {
    return this.legible.size > 0;
  }

  private setLegible(watcher: Watcher, on: boolean): void {
    const before = this.isLegible;
    this.legible[on ? 'add' : 'delete'](watcher);
    if (this.isLegible !== before) for (const listener of this.listeners) listener();
  }

  /** A client is about to type `text`, or a part of it, into a document of `origin`. `secrets` are the values from [secrets] in it. */
  expect(text: string, origin: string, secrets: string[]): void {
    if (this.clientTexts.push(essence(text.slice(0, LONGEST_CLIENT_TEXT))) > CLIENT_TEXTS_KEPT)
      this.clientTexts.shift();
    const tell = async (watcher: Watcher): Promise<void> => {
      if ((await watcher.ask('origin')) === origin) for (const each of secrets) await watcher.ask('expectSecret', each);
    };
    if (secrets.length > 0) for (const watcher of this.frames.worlds) tell(watcher).catch(logFailure);
  }

  private note(from: Watcher, { field, kind, value, names, isFinal, isDoubtful, at }: Typed): void {
    const { masker } = this;
    const isClients = this.clientTexts.some((text) => text.includes(essence(value)));
    // A code that a client typed is no secret from it.
    if (value === '' || (isClients && kind === 'code')) return;
    if (!isClients && !isDoubtful && !masker.has(value)) this.onTyped();
    if (kind === 'code') void from.ask('mark', field);
    if (kind === 'code' && value.length < SHORTEST_CODE) return;
    // Each key would otherwise leave a secret behind. A value that was replaced may have been sent, and stays one.
    const draft = from.drafts.get(field);
    if (draft !== undefined && (value.startsWith(draft) || draft.startsWith(value))) masker.remove(draft);
    const isNew = !masker.has(value);
    if (isNew && !isFinal) from.drafts.set(field, value);
    else from.drafts.delete(field);
    const facts = isDoubtful && !isDistinctive(value) ? { isDoubtful } : { shown: kind === 'code' };
    masker.add(value, { names, ...(isNew && { unsentSince: at, ...facts }) });
  }

  /** Asks every frame. One that does not answer may show anything, so that is an error. */
  private async askAll<Answer>(ask: (watcher: Watcher) => Promise<Answer>): Promise<Answer[]> {
    const answers = await within(
      BUDGETS.everyFrame,
      this.frames.ready.then(() => Promise.all(this.frames.worlds.map(ask))),
    );
    if (answers !== LATE) return answers;
    throw new SzkrabokError(
      'hung',
      'A frame does not answer, so it cannot be checked for passwords. Try again, or reload.',
    );
  }

  async refuseIfLegible(): Promise<void> {
    if (this.masker.isEmpty || !(await this.askAll((watcher) => watcher.ask('hasLegible'))).includes(true)) return;
    throw new SzkrabokError(
      'denied',
      'A field shows a password or a code. Hide or clear it first, or use extract_screenshot, which covers it.',
    );
  }

  /** Takes a picture with every secret painted over. `held` are the passwords that the page's fields hold. */
  async covering<Picture>(
    take: () => Promise<Picture>,
    held?: string[],
  ): Promise<{ picture: Picture; covered: number }> {
    if (this.masker.isEmpty) return { picture: await take(), covered: 0 };
    const name = `c${randomUUID()}`;
    let isOver = false;
    try {
      const counts = await this.askAll(async (watcher) => {
        const found = this.masker.find((await watcher.ask('readShown')) ?? '', { held });
        return isOver ? 0 : ((await watcher.ask('cover', name, found)) ?? 0);
      });
      return { picture: await take(), covered: counts.reduce((sum, count) => sum + count, 0) };
    } finally {
      isOver = true;
      for (const watcher of this.frames.worlds) void watcher.ask('uncover', name);
    }
  }
}

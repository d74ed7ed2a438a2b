import { randomUUID } from 'node:crypto';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { CDPSession, Frame, Locator } from 'playwright-core';
import { isClosedError, reasonOf, unlessGone } from '../calls/errors.ts';
import { DEAD_ELEMENT } from '../page/markup.ts';
import type { Answer, Methods } from '../page/walker.ts';
import walkerSource from '../page/walker.ts?script';
import type { SharedTab } from '../tab/shared-tab.ts';
import { CHANNEL, ENGINE } from './channel.ts';
import { openClosedRoots } from './closed-roots.ts';
import type { Place } from './refs.ts';

/** These go through the whole page, which on a very large one takes a while. */
const SLOW_METHODS = new Set<keyof Methods>(['readRest', 'readAll', 'readMatches']);
const SLOW_MS = 40_000;
/** These only look, and so are called again when they turn out to have passed a closed shadow root. */
const LOOKS = new Set<keyof Methods>([...SLOW_METHODS, 'readScreen', 'startWatch', 'changes']);
const MOST_LOOKS = 10;
const CONTEXT_LOST =
  /Cannot find context|context was destroyed|Could not find object|navigated or closed|No frame for given id|Invalid remote object/i;

let lastTicket = 0;

interface Described {
  backendNodeId: number;
  frameId?: string;
  contentDocument?: unknown;
  shadowRoots?: { backendNodeId: number; shadowRootType?: string }[];
}

type Argument = { value: unknown } | { objectId: string };

export const documentGone = (): SzkrabokError =>
  new SzkrabokError('document_gone', 'The page changed during this call. Take a new snapshot.');

/** The walker in one document: an isolated world, which the page's scripts can neither see nor change. */
export class World {
  readonly tab: SharedTab;
  readonly frame: Frame;
  readonly cdp: CDPSession;
  readonly frameId: string;
  /** The iframe element that holds this document. */
  readonly owner: Place | undefined;
  /** The worlds of the frames that have been read, by their iframe's id. */
  readonly children = new Map<number, World>();
  contextId = 0;
  private walker = '';
  private lost = false;
  private readonly modules = new Map<string, string>();

  constructor(tab: SharedTab, frame: Frame, cdp: CDPSession, frameId: string, owner?: Place) {
    this.tab = tab;
    this.frame = frame;
    this.cdp = cdp;
    this.frameId = frameId;
    this.owner = owner;
  }

  get gone(): boolean {
    return this.lost || this.frame.isDetached() || this.tab.page.isClosed() || (this.owner?.world.gone ?? false);
  }

  lose(): void {
    this.lost = true;
  }

  /** This world and those of the frames read under it. */
  family(): World[] {
    for (const [id, child] of this.children) if (child.gone) this.children.delete(id);
    return [this, ...[...this.children.values()].flatMap((child) => child.family())];
  }

  async answered<Value>(command: Promise<Value>, ms?: number): Promise<Value> {
    try {
      return await this.tab.answered(command, ms);
    } catch (error) {
      if (!CONTEXT_LOST.test(reasonOf(error)) && !(isClosedError(error) && !this.tab.page.isClosed())) throw error;
      this.lost = true;
      throw documentGone();
    }
  }

  async start(): Promise<this> {
    const { frameId } = this;
    // Frames that shared a world would share its node objects too, which then fail `instanceof` in all but one of them.
    const created = this.cdp.send('Page.createIsolatedWorld', { frameId, worldName: `${CHANNEL}-${frameId}` });
    this.contextId = (await this.answered(created)).executionContextId;
    this.walker = await this.load(walkerSource);
    await this.call('listen', CHANNEL);
    return this;
  }

  /** Evaluates a page script here, once, and gives a handle on its exports. Unlike a context id, a handle is good in one document only. */
  private async load(source: string): Promise<string> {
    const known = this.modules.get(source);
    if (known) return known;
    const { result } = await this.answered(
      this.cdp.send('Runtime.evaluate', { expression: source, contextId: this.contextId }),
    );
    if (!result.objectId || result.subtype === 'error')
      throw new SzkrabokError('failed', `This page cannot be read: ${result.description}`);
    this.modules.set(source, result.objectId);
    return result.objectId;
  }

  private async invoke(
    objectId: string,
    name: string,
    args: Argument[],
    returnByValue: boolean,
    ms?: number,
  ): Promise<{ value?: unknown; objectId?: string }> {
    const { result, exceptionDetails } = await this.answered(
      this.cdp.send('Runtime.callFunctionOn', {
        objectId,
        functionDeclaration: 'function (name, ...args) { return this[name](...args) }',
        arguments: [{ value: name }, ...args],
        returnByValue,
        awaitPromise: true,
      }),
      ms,
    );
    if (!exceptionDetails) return result;
    const [message = ''] = (exceptionDetails.exception?.description ?? exceptionDetails.text)
      .replace(/^Error: /, '')
      .split('\n');
    throw message === DEAD_ELEMENT
      ? new SzkrabokError('dead_ref', `${message}. Take a new snapshot.`)
      : new SzkrabokError('failed', message);
  }

  async call<Name extends keyof Methods>(
    method: Name,
    ...args: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    const slow = SLOW_METHODS.has(method);
    // A hung page should be known as one long before a large page would be given up on.
    if (slow) await this.call('listen', CHANNEL);
    for (let look = 1; ; look++) {
      const result = await this.invoke(
        this.walker,
        'call',
        [{ value: method }, { value: args }],
        true,
        slow ? SLOW_MS : undefined,
      );
      const { value, passwords, suspects } = result.value as Answer<Awaited<ReturnType<Methods[Name]>>>;
      for (const password of passwords) this.tab.session.masker.add(password);
      if (!(await openClosedRoots(this, suspects)) || !LOOKS.has(method) || look === MOST_LOOKS) return value;
    }
  }

  /** Calls an export of another page script, which only looks, with the walker and then `args`. */
  async run<Value>(source: string, name: string, ...args: unknown[]): Promise<Value> {
    const values = args.map((value) => ({ value }));
    for (let look = 1; ; look++) {
      const { value } = await this.invoke(
        await this.load(source),
        name,
        [{ objectId: this.walker }, ...values],
        true,
        SLOW_MS,
      );
      const suspects = (await this.invoke(this.walker, 'takeSuspects', [], true)).value as number[];
      if (!(await openClosedRoots(this, suspects)) || look === MOST_LOOKS) return value as Value;
    }
  }

  /** What the protocol knows of an element, or of the document. */
  async describe(id?: number): Promise<Described> {
    const { objectId = '' } =
      id === undefined
        ? { objectId: await this.load('document') }
        : await this.invoke(this.walker, 'required', [{ value: id }], false);
    const described = this.cdp.send('DOM.describeNode', { objectId });
    if (id !== undefined) this.cdp.send('Runtime.releaseObject', { objectId }).catch(unlessGone);
    return (await this.answered(described)).node;
  }

  /** Calls the walker with nodes that only the protocol could find. Those that have gone are left out. */
  async hand(name: 'markListening' | 'openRoots', backendNodeIds: number[]): Promise<void> {
    if (backendNodeIds.length === 0) return;
    const into = { executionContextId: this.contextId, objectGroup: randomUUID() };
    const resolving = backendNodeIds.map((backendNodeId) =>
      this.cdp.send('DOM.resolveNode', { backendNodeId, ...into }).catch(unlessGone),
    );
    const objectIds = (await this.answered(Promise.all(resolving))).flatMap((answer) => answer?.object.objectId ?? []);
    await this.invoke(
      this.walker,
      name,
      objectIds.map((objectId) => ({ objectId })),
      true,
    );
    this.cdp.send('Runtime.releaseObjectGroup', { objectGroup: into.objectGroup }).catch(unlessGone);
  }

  locator(id: number): Locator {
    return this.frame.locator(`${ENGINE}=${id}`);
  }

  /** The ids of elements that Playwright holds. `offer` has to run the selector on them. */
  async adopt(offer: (selector: string) => Promise<unknown>): Promise<number[]> {
    const ticket = ++lastTicket;
    await this.call('listen', CHANNEL);
    await this.answered(offer(`${ENGINE}=offer-${ticket}`));
    return this.call('collect', ticket);
  }

  /** The world of the document in the iframe `id`. */
  async child(id: number): Promise<World> {
    const known = this.children.get(id);
    if (known && !known.gone) return known;
    const node = await this.describe(id);
    const [handle] = await this.answered(this.locator(id).elementHandles());
    const frame = await handle?.contentFrame();
    handle?.dispose().catch(unlessGone);
    if (!frame || !node.frameId) throw documentGone();
    // A frame in another process has no document here, and needs a session of its own.
    const cdp = node.contentDocument ? this.cdp : await this.tab.sessionOf(frame);
    const world = await new World(this.tab, frame, cdp, node.frameId, { world: this, id }).start();
    this.children.set(id, world);
    return world;
  }
}

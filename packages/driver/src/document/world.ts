import { randomUUID } from 'node:crypto';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { CDPSession, Frame, Locator } from 'playwright-core';
import { shorten } from '../base/cap.ts';
import { CONTEXT_LOST, ignoreBecause, isClosedError, logFailure, reasonOf, unlessGone } from '../base/errors.ts';
import { quote } from '../lines/wording.ts';
import { DEAD_ELEMENT } from '../page/shared-names.ts';
import type { Answer, Methods } from '../page/walker.ts';
import { CHANNEL, ENGINE } from './channel.ts';
import type { DocumentHost } from './host.ts';
import { PageException, PageObject } from './page-object.ts';

/** These methods go through the whole page, which on a very large one takes a while. */
const SLOW_METHODS = new Set<keyof Methods>(['readRest', 'readAll', 'readMatches', 'lookUp', 'markdown']);
/** Like those, these methods change nothing, and so are called again when they turn out to have passed a closed shadow root. */
const LOOKS = new Set<keyof Methods>(['readScreen', 'startWatch', 'changes']);
const MOST_LOOKS = 10;

let lastTicket = 0;

interface Described {
  backendNodeId: number;
  frameId?: string;
  contentDocument?: unknown;
  shadowRoots?: { backendNodeId: number; shadowRootType?: string }[];
}

/** An element, by its document's world and its id there. */
export interface Place {
  world: World;
  id: number;
}

export const documentGone = (): SzkrabokError =>
  new SzkrabokError('document_gone', 'The page changed during this call. Take a new snapshot.');

function explain(thrown: PageException): SzkrabokError {
  const [message = ''] = thrown.message.replace(/^Error: /, '').split('\n');
  if (message === DEAD_ELEMENT) return new SzkrabokError('dead_ref', `${message}. Take a new snapshot.`);
  const tooDeep = 'The page is nested too deeply for this. Use extract_snapshot, or give a target further in.';
  return new SzkrabokError('failed', message.startsWith('RangeError: Maximum call stack') ? tooDeep : message);
}

/** The walker in one document: an isolated world, which the page's scripts can neither see nor change. */
export class World {
  /** The worlds of the frames that have been read, by their iframe's id. */
  readonly children = new Map<number, World>();
  contextId = 0;
  /** When a client last read this document's screen, or acted in it. */
  lastUsed = 0;
  /** What its password fields held at the latest call. */
  passwords: string[] = [];
  /** Playwright finds no text in a closed shadow root, so the walker has to be asked too. */
  hasClosedRoots = false;
  /** Set by `start`. */
  private walker!: PageObject;
  private lost = false;
  private readonly modules = new Map<string, PageObject>();

  constructor(
    readonly tab: DocumentHost,
    readonly frame: Frame,
    readonly cdp: CDPSession,
    readonly frameId: string,
    /** The iframe element that holds this document. */
    readonly owner?: Place,
  ) {}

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
      if (error instanceof PageException) throw explain(error);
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
    this.walker = await this.load(`${this.tab.walker}.walker`);
    await this.call('listen', CHANNEL);
    return this;
  }

  /** Evaluates a page script here, once, and gives a handle on its exports. Unlike a context id, a handle is good in one document only. */
  private async load(source: string): Promise<PageObject> {
    const known = this.modules.get(source);
    if (known) return known;
    const { result } = await this.answered(
      this.cdp.send('Runtime.evaluate', { expression: source, contextId: this.contextId }),
    );
    if (!result.objectId || result.subtype === 'error')
      throw new SzkrabokError('failed', `This page cannot be read: ${result.description}`);
    const loaded = PageObject.fromHandle(this.cdp, result.objectId);
    this.modules.set(source, loaded);
    return loaded;
  }

  call<Name extends keyof Methods>(
    method: Name,
    ...args: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    return this.invoke(method, args, SLOW_METHODS.has(method));
  }

  /** `call`, for another package's method that goes through the whole page and changes nothing. */
  read<Name extends keyof Methods>(
    method: Name,
    ...args: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    return this.invoke(method, args, true);
  }

  private async invoke<Name extends keyof Methods>(
    method: Name,
    args: unknown[],
    slow: boolean,
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    // A hung page should be known as one long before a large page would be given up on.
    if (slow) await this.call('listen', CHANNEL);
    for (let look = 1; ; look++) {
      const json = await this.answered(
        this.walker.invoke<string>('call', method, args),
        slow ? this.tab.budgets.wholePage : undefined,
      );
      const { value, passwords, possibleHosts, missed } = JSON.parse(json) as Answer<
        Awaited<ReturnType<Methods[Name]>>
      >;
      for (const { value, names } of passwords) this.tab.masker.add(value, { names });
      this.passwords = passwords.map(({ value }) => value);
      for (const { text, gone } of missed) {
        const quotes = quote(shorten(this.tab.masker.text(text), 200));
        this.tab.notify(`The page ${gone ? 'showed for a moment' : 'now says'}: ${quotes}`, { leads: true, quotes });
      }
      if (!(await this.openClosedRoots(possibleHosts)) || !(slow || LOOKS.has(method)) || look === MOST_LOOKS)
        return value;
    }
  }

  /** Calls an export of another page script, which only looks, with the walker and then `args`. */
  async run<Value>(source: string, name: string, ...args: unknown[]): Promise<Value> {
    for (let look = 1; ; look++) {
      const script = await this.load(source);
      const value = await this.answered(script.invoke<Value>(name, this.walker, ...args), this.tab.budgets.wholePage);
      const possibleHosts = await this.answered(this.walker.invoke<number[]>('takePossibleHosts'));
      if (!(await this.openClosedRoots(possibleHosts)) || look === MOST_LOOKS) return value;
    }
  }

  /** Shows the walker the closed shadow roots that these elements hide. Tells whether there were any. */
  private async openClosedRoots(possibleHosts: number[]): Promise<boolean> {
    const nodes = await Promise.all(
      possibleHosts.map((id) => this.describe(id).catch(ignoreBecause('a closed shadow root can be left closed'))),
    );
    const roots = nodes.flatMap((node) => node?.shadowRoots ?? []).filter((root) => root.shadowRootType === 'closed');
    await this.hand(
      'openRoots',
      roots.map(({ backendNodeId }) => backendNodeId),
    );
    this.hasClosedRoots ||= roots.length > 0;
    return roots.length > 0;
  }

  /** What the protocol knows of an element, or of the document. */
  async describe(id?: number): Promise<Described> {
    const node = await (id === undefined
      ? this.load('document')
      : this.answered(this.walker.callForObject('function(id){return this.required(id)}', id)));
    const described = this.cdp.send('DOM.describeNode', { objectId: node?.objectId });
    if (id !== undefined) void node?.release();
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
    await this.answered(this.walker.invoke(name, ...objectIds.map((id) => PageObject.fromHandle(this.cdp, id))));
    this.cdp.send('Runtime.releaseObjectGroup', { objectGroup: into.objectGroup }).catch(logFailure);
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
    handle?.dispose().catch(logFailure);
    if (!frame || !node.frameId) throw documentGone();
    // A frame in another process has no document here, and needs a session of its own.
    const cdp = node.contentDocument ? this.cdp : await this.tab.sessionOf(frame);
    const world = await new World(this.tab, frame, cdp, node.frameId, { world: this, id }).start();
    this.children.set(id, world);
    return world;
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { PageObject } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';
import type { FrameApi, FrameOwner } from '../page/wire.ts';

const TELL_MS = 3000;

type Answer<Method extends keyof FrameApi> = Awaited<ReturnType<FrameApi[Method]>>;

interface FrameTree {
  frame: { id: string; parentId?: string };
  childFrames?: FrameTree[];
}

function framesIn({ frame, childFrames = [] }: FrameTree): FrameTree['frame'][] {
  return [frame, ...childFrames.flatMap(framesIn)];
}

/** The toolbar's isolated world in one document. */
export class ToolbarFrame {
  greeted = false;
  isTop = false;

  constructor(
    readonly cdp: CDPSession,
    readonly contextId: number,
    readonly frameId: string,
    readonly pageContextId: () => number | undefined,
  ) {}

  ask<Method extends keyof FrameApi>(method: Method, ...args: Parameters<FrameApi[Method]>): Promise<Answer<Method>> {
    return this.#invoke(method, args);
  }

  /** Like `ask`, but ignores failures and times out: a navigated frame is synced again, and a stuck one must not block others. */
  async tell<Method extends keyof FrameApi>(
    method: Method,
    ...args: Parameters<FrameApi[Method]>
  ): Promise<Answer<Method> | undefined> {
    return Promise.race([this.ask(method, ...args).catch(() => undefined), sleep(TELL_MS, undefined, { ref: false })]);
  }

  async parentFrameId(): Promise<string | undefined> {
    const { frameTree } = await this.cdp.send('Page.getFrameTree');
    return framesIn(frameTree).find(({ id }) => id === this.frameId)?.parentId;
  }

  /** Describes the `<iframe>` of this document that holds the given frame. */
  async ownerOf(frameId: string): Promise<FrameOwner> {
    const { backendNodeId } = await this.cdp.send('DOM.getFrameOwner', { frameId });
    const { object } = await this.cdp.send('DOM.resolveNode', { backendNodeId, executionContextId: this.contextId });
    return this.#invoke('frameOwner', [PageObject.fromHandle(this.cdp, object.objectId)]);
  }

  #invoke<Method extends keyof FrameApi>(method: Method, args: unknown[]): Promise<Answer<Method>> {
    return PageObject.globalOf(this.cdp, this.contextId).invoke(`api.${method}`, ...args);
  }
}

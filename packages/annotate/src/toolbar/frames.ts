import { FrameScripts } from '@szkrabok/driver';
import type { CDPSession, Page } from 'playwright-core';
import toolbar from '../page/frame.ts?script';
import { BINDING, type FrameApi, type Request } from '../page/wire.ts';
import { ToolbarFrame } from './toolbar-frame.ts';

export interface FrameEvents {
  request(world: ToolbarFrame, request: Request): void;
  session(cdp: CDPSession): Promise<void>;
}

/** The toolbar's script in every frame of a page. */
export class Frames extends FrameScripts<ToolbarFrame> {
  constructor(page: Page, retire: string, events: FrameEvents) {
    super(page, {
      source: `globalThis.api = ${toolbar}.start(${JSON.stringify(retire)})`,
      binding: BINDING,
      create: ({ cdp, contextId, frameId, pageContextId }) => new ToolbarFrame(cdp, contextId, frameId, pageContextId),
      heard: events.request,
      session: events.session,
    });
  }

  override get worlds(): ToolbarFrame[] {
    return super.worlds.filter((world) => world.greeted);
  }

  get top(): ToolbarFrame | undefined {
    return this.worlds.find((world) => world.isTop);
  }

  async tellAll<Method extends keyof FrameApi>(method: Method, ...args: Parameters<FrameApi[Method]>): Promise<void> {
    await Promise.all(this.worlds.map((world) => world.tell(method, ...args)));
  }

  override close(): Promise<void> {
    return super.close(() => this.tellAll('stop'));
  }
}

import { BUDGETS, ignoreBecause, LATE, PageObject, type Part, type ScriptContext, within } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';
import type { RecorderApi } from '../page/person/frame.ts';

interface FrameTree {
  frame: { id: string; parentId?: string };
  childFrames?: FrameTree[];
}

const framesIn = (tree: FrameTree): FrameTree['frame'][] => [tree.frame, ...(tree.childFrames ?? []).flatMap(framesIn)];

/** A document that has a dialog open, or is being left, answers nothing. */
async function inTime<Value>(work: Promise<Value>): Promise<Value | undefined> {
  const answer = await within(BUDGETS.frameAnswer, work).catch(ignoreBecause('the document may have gone'));
  return answer === LATE ? undefined : answer;
}

/** The recorder's script in one document. */
export class RecordedDocument {
  readonly cdp: CDPSession;
  readonly frameId: string;
  isTop = false;
  private readonly contextId: number;
  private readonly global: PageObject;
  /** The iframes that lead here, as they were last named. */
  private path: Part[][] | undefined;

  constructor(
    { cdp, contextId, frameId }: ScriptContext,
    private readonly documentIn: (frameId: string) => RecordedDocument | undefined,
  ) {
    this.cdp = cdp;
    this.contextId = contextId;
    this.frameId = frameId;
    this.global = PageObject.globalOf(cdp, contextId);
  }

  call<Method extends keyof RecorderApi>(
    method: Method,
    ...args: unknown[]
  ): Promise<ReturnType<RecorderApi[Method]> | undefined> {
    return inTime(this.global.invoke(`recorder.${method}`, ...args));
  }

  async node(backendNodeId: number): Promise<PageObject> {
    const { object } = await this.cdp.send('DOM.resolveNode', { backendNodeId, executionContextId: this.contextId });
    return PageObject.fromHandle(this.cdp, object.objectId);
  }

  private async findPath(): Promise<Part[][] | undefined> {
    const { frameTree } = await this.cdp.send('Page.getFrameTree');
    const parent = this.documentIn(framesIn(frameTree).find(({ id }) => id === this.frameId)?.parentId ?? '');
    if (!parent) return undefined;
    const { backendNodeId } = await parent.cdp.send('DOM.getFrameOwner', { frameId: this.frameId });
    const [outer, naming] = await Promise.all([
      parent.locate(),
      parent.call('nameElement', await parent.node(backendNodeId)),
    ]);
    return outer && naming && [...outer, naming.parts];
  }

  /** Names the iframes that lead here. Where one has gone since, as a click may make it, its last name stands. */
  async locate(): Promise<Part[][] | undefined> {
    if (this.isTop) return [];
    return (this.path = (await inTime(this.findPath())) ?? this.path);
  }

  /** The iframes that lead here, as far as is known without asking. */
  get frames(): Part[][] | undefined {
    return this.isTop ? [] : this.path;
  }
}

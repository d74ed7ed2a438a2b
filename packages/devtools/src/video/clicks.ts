import {
  BUDGETS,
  CHANNEL,
  FrameSessions,
  ignoreBecause,
  installScript,
  LATE,
  logFailure,
  type Point,
  type SharedTab,
  within,
} from '@szkrabok/driver';
import type { CDPSession, Frame } from 'playwright-core';
import script from '../page/video/clicks.ts?script';

const WORLD = `${CHANNEL}-clicks`;
const BINDING = 'szkrabokClicked';

/** Where a document starts on the screen. `root` is the outermost frame in its process. */
async function originOf(cdp: CDPSession, root: Frame, frameId: string | undefined): Promise<Point> {
  const origin = { x: 0, y: 0 };
  if (frameId !== undefined) {
    const { backendNodeId } = await cdp.send('DOM.getFrameOwner', { frameId });
    [origin.x = 0, origin.y = 0] = (await cdp.send('DOM.getBoxModel', { backendNodeId })).model.content;
  }
  if (!root.parentFrame()) return origin;
  const owner = await root.frameElement();
  const box = await owner.boundingBox().finally(() => owner.dispose());
  return { x: origin.x + (box?.x ?? 0), y: origin.y + (box?.y ?? 0) };
}

/** Hears the clicks in a tab and its frames, whoever makes them. */
export class Clicks {
  private readonly undo: (() => unknown)[] = [];

  constructor(private readonly onClick: (point: Promise<Point | undefined>) => void) {}

  async start({ page }: SharedTab, cdp: CDPSession): Promise<void> {
    const frames = new FrameSessions(page, (session, frame) => this.listen(session, frame));
    this.undo.push(() => frames.stop());
    await Promise.all([this.listen(cdp, page.mainFrame()), within(BUDGETS.frameAnswer, frames.ready)]);
  }

  private async listen(cdp: CDPSession, root: Frame): Promise<void> {
    const rootId = (await cdp.send('Target.getTargetInfo')).targetInfo.targetId;
    const installing = installScript(cdp, WORLD, {
      source: `${script}.report(${JSON.stringify(BINDING)})`,
      binding: BINDING,
      create: (context) => context,
      heard: ({ frameId }, { x, y }: Point) => {
        const placing = within(BUDGETS.frameAnswer, originOf(cdp, root, frameId === rootId ? undefined : frameId));
        this.onClick(
          placing.then(
            (origin) => (origin === LATE ? undefined : { x: origin.x + x, y: origin.y + y }),
            ignoreBecause('the click may have removed its frame'),
          ),
        );
      },
    });
    this.undo.push(() => installing.then((uninstall) => uninstall()));
    await installing;
  }

  stop(): void {
    for (const undo of this.undo.splice(0)) Promise.resolve(undo()).catch(logFailure);
  }
}

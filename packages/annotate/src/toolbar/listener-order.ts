import { FOCUS_EVENTS, KEY_EVENTS, PRESS_EVENTS } from '../page/intercept.ts';
import type { ToolbarFrame } from './toolbar-frame.ts';

const INTERCEPTED = new Set<string>([...PRESS_EVENTS, ...KEY_EVENTS, ...FOCUS_EVENTS]);
const objectGroup = 'annotate-listeners';

function requeue(this: Window, type: string, listener: EventListener, options: AddEventListenerOptions): void {
  this.removeEventListener(type, listener, options);
  this.addEventListener(type, listener, options);
}

/**
 * Capturing listeners on `window` run in the order in which they were added. In a page that was loaded
 * before the toolbar, the page's listeners would see every pick first, so they are re-added after the toolbar's.
 */
export async function putToolbarFirst({ cdp, pageContextId }: ToolbarFrame): Promise<void> {
  const { result } = await cdp.send('Runtime.evaluate', {
    expression: 'window',
    contextId: pageContextId(),
    objectGroup,
  });
  const objectId = result.objectId as string;
  const { listeners } = await cdp.send('DOMDebugger.getEventListeners', { objectId });
  const ahead = listeners.filter(({ type, useCapture }) => useCapture && INTERCEPTED.has(type));
  await Promise.all(
    ahead.map(({ type, originalHandler, once, passive }) =>
      cdp.send('Runtime.callFunctionOn', {
        objectId,
        functionDeclaration: String(requeue),
        arguments: [
          { value: type },
          { objectId: originalHandler?.objectId },
          { value: { capture: true, once, passive } },
        ],
      }),
    ),
  );
  await cdp.send('Runtime.releaseObjectGroup', { objectGroup });
}

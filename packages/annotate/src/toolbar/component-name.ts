import { ignoreBecause, PageObject } from '@szkrabok/driver';
import components from '../page/component.ts?script';
import type { ToolbarFrame } from './toolbar-frame.ts';

const LONGEST = 40;

async function ask({ cdp, contextId, pageContextId }: ToolbarFrame): Promise<void> {
  const toolbar = PageObject.globalOf(cdp, contextId);
  const element = await toolbar.callForObject('function(){return this.api.highlighted()}');
  if (!element) return;
  const { node } = await cdp.send('DOM.describeNode', { objectId: element.objectId });
  const { object } = await cdp.send('DOM.resolveNode', {
    backendNodeId: node.backendNodeId,
    executionContextId: pageContextId(),
  });
  const inPage = PageObject.fromHandle(cdp, object.objectId);
  const name = await inPage.call<unknown>(`function(){return ${components}.componentNameOf(this)}`);
  if (typeof name === 'string') await toolbar.invoke('api.nameComponent', element, name.slice(0, LONGEST));
  await Promise.all([element.release(), inPage.release()]);
}

/** Tells a frame which component drew its highlighted element. Only the page's own world can see that. */
export const nameHighlighted = (world: ToolbarFrame): Promise<void> =>
  ask(world).catch(ignoreBecause('the label does without the name'));

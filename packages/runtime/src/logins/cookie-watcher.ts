import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cdp } from '../cdp/client.ts';
import { makePrivateFolder } from '../profile/paths.ts';
import script from './page/cookie-watcher.ts?script';

const MANIFEST = {
  manifest_version: 3,
  name: 'szkrabok cookie watcher',
  description: 'Tells szkrabok that a cookie has changed, so that it saves your logins.',
  version: '1',
  permissions: ['cookies'],
  host_permissions: ['<all_urls>'],
  background: { service_worker: 'worker.js' },
};
const WORKER_TRIES = 50;

/**
 * CDP has no event for a changed cookie, and polling a large jar is costly. Extensions do have such an event, so this loads a
 * temporary extension. Resolves once `onChange` will be called for every change, and calls `onBroken` if that stops. Rejects if
 * the browser cannot load extensions.
 */
export async function watchCookies(
  cdp: Cdp,
  scratch: string,
  onChange: () => void,
  onBroken: () => void,
): Promise<void> {
  const path = makePrivateFolder(join(scratch, 'cookie-watcher'));
  await writeFile(join(path, 'manifest.json'), JSON.stringify(MANIFEST));
  await writeFile(join(path, 'worker.js'), '');
  const { id } = await cdp.send('Extensions.loadUnpacked', { path });
  for (let tries = 0; tries < WORKER_TRIES; tries++) {
    await sleep(200, undefined, { ref: false });
    const { targetInfos } = await cdp.send('Target.getTargets', { filter: [{ type: 'service_worker' }] });
    const worker = targetInfos.find(({ url }) => url.startsWith(`chrome-extension://${id}/`));
    if (!worker) continue;
    // Being attached keeps the worker from sleeping.
    const { sessionId } = await cdp.send('Target.attachToTarget', { targetId: worker.targetId, flatten: true });
    cdp.on('Runtime.bindingCalled', (_, from) => from === sessionId && onChange());
    cdp.on('Inspector.targetCrashed', (_, from) => from === sessionId && onBroken());
    cdp.on('Target.detachedFromTarget', (event) => event.sessionId === sessionId && onBroken());
    await cdp.send('Runtime.enable', undefined, sessionId);
    await cdp.send('Runtime.addBinding', { name: 'cookiesChanged' }, sessionId);
    const { exceptionDetails } = await cdp.send('Runtime.evaluate', { expression: `${script}.listen()` }, sessionId);
    if (!exceptionDetails) return;
  }
  throw new Error("The cookie watcher's worker did not start.");
}

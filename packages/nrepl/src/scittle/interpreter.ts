import { PageObject, SzkrabokError } from '@szkrabok/driver';
import { type Library } from '@szkrabok/userscripts';
import interpreter from '../page/interpreter.ts?script';
import react from '../page/react.ts?script';
import sealed from '../page/sealed.ts?script';
import { core, plugins } from './sources.baked.ts';

/** Source of an expression that gives a document its interpreter. */
export const installation = `(${interpreter}).install(${core})`;

export function librarySource(library: Library): string {
  return library === 'react' ? `function(scope){Object.assign(scope,${react})}` : plugins[library];
}

async function unseal(box: PageObject): Promise<PageObject> {
  const { privateProperties } = await box.cdp.send('Runtime.getProperties', {
    objectId: box.objectId,
    ownProperties: true,
  });
  await box.release();
  const objectId = privateProperties?.[0]?.value?.objectId;
  if (objectId) return PageObject.fromHandle(box.cdp, objectId);
  throw new SzkrabokError(
    'blocked',
    'This page has put something of its own where the ClojureScript interpreter is kept.',
  );
}

/** The document's one interpreter, which editors, userscripts and other processes share. It is loaded if need be. */
export async function openInterpreter(window: PageObject): Promise<PageObject> {
  const find = (): Promise<PageObject | undefined> => window.callForObject(`(${sealed}).find`);
  const box = await find();
  if (box) return unseal(box);
  // Another process may have installed it meanwhile.
  const expression = `void((${sealed}).find()??${installation})`;
  // Uses Runtime.evaluate, because Chromium hides the uncaught errors of code loaded through Runtime.callFunctionOn.
  const { exceptionDetails } = await window.cdp.send('Runtime.evaluate', { expression });
  const installed = await find();
  if (installed) return unseal(installed);
  const reason = exceptionDetails?.exception?.description?.split('\n', 1)[0] ?? 'the page navigated or closed';
  throw new SzkrabokError('failed', `ClojureScript could not be loaded into this page: ${reason}`);
}

export async function loadLibraries(interpreter: PageObject, libraries: Library[]): Promise<void> {
  for (const library of libraries) {
    if (await interpreter.invoke('has', library)) continue;
    await interpreter.call(`function(name){this.load(name,${librarySource(library)})}`, library);
  }
}

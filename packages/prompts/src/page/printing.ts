import { ask, isOn } from './ask.ts';
import { hideWrappers, type Native, wrap } from './wrap.ts';

type Realm = Window & typeof globalThis;

function markupOf({ document }: Realm): string {
  const base = `<base href="${document.baseURI.replaceAll('"', '%22')}">`;
  return `${document.doctype ? '<!doctype html>' : ''}${base}${document.documentElement.outerHTML}`;
}

async function print(realm: Realm, native: Native): Promise<void> {
  const markup = markupOf(realm);
  // The real print() blocks, so a page may put back at once what it changed for the paper, or remove the frame.
  if (realm === top) await Promise.resolve();
  const shown = realm === top && markup === markupOf(realm);
  const answer = await ask({ kind: 'print', markup: shown ? undefined : markup });
  if (answer.kind === 'pass') native();
  else if (answer.kind === 'refuse') realm.dispatchEvent(new Event('afterprint'));
}

function guard(realm: Realm): void {
  wrap(realm, 'print', (native) => (isOn() ? void print(realm, native) : native()));
}

export function wrapPrinting(): void {
  guard(window);
  // A page may open a blank window, write in it and print it before the driver has heard of that window.
  wrap(window, 'open', (native, [url, name]) => {
    const opened = native() as Realm | null;
    const isBlank = !url || url === 'about:blank';
    if (!opened || !isOn() || !isBlank) return opened;
    try {
      if (opened.opener !== window || (name && opened.location.href !== 'about:blank')) return opened;
      guard(opened);
      hideWrappers(opened);
    } catch {
      // The name was that of a window of another origin.
    }
    return opened;
  });
}

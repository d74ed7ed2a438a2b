import type { SharedBrowser } from '@szkrabok/driver';
import { openCdp, withHiddenPage } from '@szkrabok/runtime/owner';
import type { Encoded, Shot } from '../page/video/encoder.ts';
import script from '../page/video/encoder.ts?script';

export type Encode = (shot: Shot) => Promise<Encoded>;

/** Runs `use` with the browser's own video encoder. It runs in a page that is no tab, so the recorded page never sees it. */
export async function withEncoder(browser: SharedBrowser, use: (encode: Encode) => Promise<void>): Promise<void> {
  const cdp = await openCdp(browser.cdpEndpoint);
  try {
    await withHiddenPage(cdp, async (page) => {
      // Only a secure page has an encoder.
      await page.visit('https://szkrabok.invalid/');
      let encoder = `(globalThis.encoder = ${script})`;
      await use((shot) => page.call<Encoded>(encoder, 'encode', shot).finally(() => (encoder = 'globalThis.encoder')));
    });
  } finally {
    cdp.close();
  }
}

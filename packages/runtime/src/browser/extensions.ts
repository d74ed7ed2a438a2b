import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SzkrabokError } from '../base/error.ts';
import type { Cdp } from '../cdp/client.ts';
import type { Preset } from '../config/presets.ts';
import { readBuild } from '../identity/build.ts';

export function extensionFlags({ extensions = [] }: Preset): string[] {
  for (const folder of extensions) {
    if (!existsSync(join(folder, 'manifest.json'))) {
      throw new SzkrabokError(
        'bad_config',
        `${folder} holds no manifest.json. "extensions" lists the folders of unpacked extensions.`,
      );
    }
    if (folder.includes(',')) {
      throw new SzkrabokError(
        'bad_config',
        `Chromium cannot load an extension from ${folder}, as the path has a comma. Move it.`,
      );
    }
  }
  return extensions.length > 0 ? [`--load-extension=${extensions.join(',')}`] : [];
}

/** Google's own builds ignore --load-extension, and take extensions through DevTools only. */
export async function loadExtensions(cdp: Cdp, { extensions = [] }: Preset, notices: string[]): Promise<void> {
  if (extensions.length === 0) return;
  const { brands } = await readBuild(cdp, false);
  if (!brands.some(({ brand }) => brand === 'Google Chrome')) return;
  for (const path of extensions) {
    await cdp.send('Extensions.loadUnpacked', { path }).catch((error: Error) => {
      notices.push(`Google Chrome did not load the extension ${path} (${error.message}). Use Chromium for it.`);
    });
  }
}

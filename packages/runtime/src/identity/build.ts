import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { storedFile } from '../base/stored-file.ts';
import type { Cdp } from '../cdp/client.ts';
import { withHiddenPage } from '../cdp/hidden-page.ts';
import { makePrivateFolder } from '../profile/paths.ts';
import script from './page/read-brands.ts?script';
import { likelyUserAgent } from './user-agent.ts';
import { versionIn } from './version.ts';

const schema = z.object({
  release: z.string(),
  /** The user agent of a headed browser, without the word Headless. */
  userAgent: z.string(),
  brands: z.array(z.object({ brand: z.string(), version: z.string() })),
});

/** The version, user agent and brands that one build of a browser reports. */
export type Build = z.infer<typeof schema>;

const buildFile = storedFile<Build>(schema);

/** `flagged` says that the browser was started with --user-agent, which hides its own. */
export async function readBuild(cdp: Cdp, flagged: boolean): Promise<Build> {
  const { product, userAgent } = await cdp.send('Browser.getVersion');
  const brands = await withHiddenPage(cdp, async (page) => {
    // Only a secure page is told the brands.
    await page.visit('https://szkrabok.invalid/');
    return page.call<Build['brands']>(script, 'readBrands');
  });
  const release = versionIn(product);
  const edge = brands.find(({ brand }) => brand === 'Microsoft Edge');
  const likely = likelyUserAgent(release) + (edge ? ` Edg/${edge.version}.0.0.0` : '');
  return { release, brands, userAgent: flagged ? likely : userAgent.replace('HeadlessChrome/', 'Chrome/') };
}

/** Caches each browser's build, because the --user-agent flag is needed before the browser is running to be asked. */
export function buildCache(
  data: string,
  executable: string,
): { read(): Promise<Build | undefined>; write(build: Build): Promise<void> } {
  const name = createHash('sha256').update(realpathSync(executable)).digest('hex').slice(0, 16);
  const file = join(makePrivateFolder(join(data, 'browsers')), `${name}.json`);
  return { read: () => buildFile.read(file), write: (build) => buildFile.write(file, build) };
}

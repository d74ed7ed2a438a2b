/** The browsers of other systems, with scripts in their places that act as they do. */
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { doctorChecks, findBrowser } from '@szkrabok/runtime/admin';
import { launchHere } from '@szkrabok/runtime/owner';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { browserPids, createStage, startDisplay } from '../runtime/processes.ts';

const real = await findBrowser(process.env.SZKRABOK_BROWSER);
const root = mkdtempSync(join(tmpdir(), 'szk-systems-'));
process.env.PLAYWRIGHT_BROWSERS_PATH = join(root, 'downloads');
const download = (await import('playwright-core')).chromium.executablePath();
afterAll(() => rmSync(root, { recursive: true }));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function install(path: string, script = `exec "${real}" "$@"`) {
  if (!path.startsWith(root)) throw new Error(`${path} is not the test's own.`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  onTestFinished(() => rmSync(path));
  return path;
}

test('a snap is passed over, or refused, unless it may write where the profiles are', async () => {
  vi.stubEnv('HOME', root);
  const launcher = install(join(root, 'bin/chromium-browser'), 'exec /snap/bin/chromium "$@"');
  const link = join(root, 'bin/chromium');
  symlinkSync(install(join(root, 'snap'), 'exit 1'), link);
  const edge = install(join(root, 'bin/microsoft-edge'));
  const keptIn = (folder: string) => ({ PATH: join(root, 'bin'), SZKRABOK_HOME: join(root, folder) });

  expect(await findBrowser(undefined, keptIn('.local/share/szkrabok'))).toBe(edge);
  expect(await findBrowser(undefined, keptIn('profiles'))).toBe(link);
  await expect(findBrowser(launcher, keptIn('.local/share/szkrabok'))).rejects.toThrow(/is a snap.*SZKRABOK_HOME/);
});

test("on macOS Playwright's browser is preferred to the person's, but not for a profile of a newer one", async () => {
  vi.stubEnv('HOME', root);
  const stage = createStage({ SZKRABOK_BROWSER: undefined });
  const bin = join(root, 'mac');
  const chrome = install(
    join(root, 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'),
    `PATH=${process.env.PATH} exec "${real}" "$@"`,
  );
  install(join(bin, 'sw_vers'), 'echo 15.6');
  install(download, `[ "$1" = --version ] && echo "Chrome for Testing 100.0.1.2"`);
  const env = { ...stage.env, PATH: bin };
  mkdirSync(stage.file('default', 'chromium'), { recursive: true });
  writeFileSync(stage.file('default', 'chromium/Last Version'), '101.0.0.0');

  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  expect(await findBrowser(undefined, env)).toBe(download);
  const { notices, close } = await launchHere({ cwd: stage.cwd, env });
  await close();
  expect(notices, chrome).toContainEqual(expect.stringMatching(/headless Google Chrome.*Dock icon.*SZKRABOK_BROWSER/));
});

test('doctor names what a browser that is too old lacks', async () => {
  const SZKRABOK_BROWSER = install(join(root, 'old'), '[ "$1" = --version ] && echo "Chromium 139.0.7258.66"');
  const { ok, detail, fix } = (await doctorChecks(createStage({ SZKRABOK_BROWSER }))).find(
    ({ name }) => name === 'version',
  );
  expect([ok, fix]).toEqual([false, expect.stringContaining('Upgrade the browser')]);
  expect(detail).toMatch(/^139\S+ is older than .*WebMCP.*Browser\.setContentsSize/);
  expect(detail).not.toContain('Target.createTarget');
});

test('a browser that outlives its last window, as on macOS, is closed with it', async () => {
  const { DISPLAY, stop } = await startDisplay();
  onTestFinished(stop);
  const stage = createStage({ DISPLAY, SZKRABOK_HEADLESS: 'false' });
  stage.configure('[default]\nargs = ["--keep-alive-for-test"]');
  const { context, closed } = await stage.launch();
  await context.addCookies([{ name: 'id', value: 'kept', url: 'http://a.test' }]);
  await context.pages()[0].close();
  expect(await closed).toBe('closed');
  await expect.poll(() => browserPids(stage.home)).toEqual([]);
  expect(await (await stage.launch({ headless: true })).context.cookies()).toMatchObject([{ value: 'kept' }]);
});

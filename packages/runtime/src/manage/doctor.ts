import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { randomBytes } from 'node:crypto';
import { devNull } from 'node:os';
import { SzkrabokError } from '../base/error.ts';
import { within } from '../base/within.ts';
import { findBrowser } from '../browser/discover.ts';
import { OLDEST_CHROMIUM, shortcomingsOf } from '../browser/oldest.ts';
import { hasDisplay } from '../browser/plan.ts';
import { bestEffort, openCdp } from '../cdp/client.ts';
import type { SettingsOptions } from '../config/files.ts';
import type { Preset } from '../config/presets.ts';
import { loadSettings } from '../config/settings.ts';
import { askVersion } from '../identity/version.ts';
import { isLeased, SOCKETS_FORBIDDEN } from '../ownership/lease.ts';
import { metaFile, stateFile } from '../profile/formats.ts';
import {
  dataFolder,
  MAKE_WRITABLE,
  makePrivateFolder,
  Profile,
  type Environment,
  profilesIn,
} from '../profile/paths.ts';
import { summarize } from './list.ts';

export interface Check {
  name: string;
  ok: boolean;
  detail: string;
  fix?: string;
}

type Finding = string | { detail: string; fix: string };

const MIN_FREE_BYTES = 100 * 1024 * 1024;
const ANSWER_TIMEOUT_MS = 3000;

async function check(name: string, fix: string, look: () => Finding | Promise<Finding>): Promise<Check> {
  try {
    const finding = await look();
    return typeof finding === 'string' ? { name, ok: true, detail: finding } : { name, ok: false, ...finding };
  } catch (error) {
    const detail = (error as Error).message;
    return { name, ok: false, detail, ...(detail !== SOCKETS_FORBIDDEN && { fix }) };
  }
}

function folders(data: string): Finding {
  accessSync(makePrivateFolder(data), constants.W_OK);
  const { bavail, bsize } = statfsSync(data);
  if (bavail * bsize < MIN_FREE_BYTES)
    return { detail: `The disk of ${data} is nearly full.`, fix: 'Free at least 100 MB.' };
  const exposed = profilesIn(data).find(({ folder }) => process.platform !== 'win32' && statSync(folder).mode & 0o077);
  return exposed ? { detail: `Other users can enter ${exposed.folder}.`, fix: `chmod 700 "${exposed.folder}"` } : data;
}

async function answers(cdpEndpoint: string): Promise<boolean> {
  const cdp = await openCdp(cdpEndpoint, ANSWER_TIMEOUT_MS).catch(bestEffort);
  const version = await within(ANSWER_TIMEOUT_MS, cdp?.send('Browser.getVersion').catch(bestEffort));
  cdp?.close();
  return version !== undefined;
}

async function locks(data: string): Promise<Finding> {
  // Nothing listens there, but a sandbox refuses the attempt, even when there is no profile to try.
  if (process.platform !== 'win32') await isLeased(devNull);
  const notes: string[] = [];
  for (const profile of profilesIn(data)) {
    await Promise.all([metaFile.read(profile.meta), stateFile.read(profile.state)]);
    const { name, open, pid, cdpEndpoint } = await summarize(profile);
    if (!open && existsSync(profile.running))
      notes.push(`"${name}" was left by a killed process, and heals when it is opened`);
    if (open) notes.push(`"${name}" is open${pid ? ` in process ${pid}` : ''}`);
    if (cdpEndpoint && !(await answers(cdpEndpoint)))
      return {
        detail: `The browser of profile "${name}" does not answer.`,
        fix: `End process ${pid}. Its logins are saved.`,
      };
  }
  return notes.join('; ') || 'no profile is open';
}

function age(version: string): Finding {
  const detail = shortcomingsOf(version);
  if (!detail) return `${version}, and the oldest supported is ${OLDEST_CHROMIUM}`;
  return { detail, fix: 'Upgrade the browser, or name a newer one in SZKRABOK_BROWSER.' };
}

async function trialLaunch(executable: string, preset: Preset, env: Environment): Promise<Check[]> {
  const [{ openLocalClone }, { NO_SANDBOX_NOTICE }] = await Promise.all([
    import('../local/clone.ts'),
    import('../browser/start.ts'),
  ]);
  let sandboxFailed = false;
  let version = '';
  const launch = await check(
    'launch',
    'Mend what the message names. A missing library comes with: npx playwright-core install-deps chromium',
    async () => {
      const profile = new Profile(`doctor-${randomBytes(6).toString('hex')}`, dataFolder(env));
      const headless = preset.headless ?? !hasDisplay(env);
      const plan = { profile, env, preset, presetName: 'default', headless };
      const { browser, context, notices, close } = await openLocalClone(plan);
      try {
        sandboxFailed = notices.includes(NO_SANDBOX_NOTICE);
        version = browser.version();
        await (await context.newPage()).goto('data:text/html,ok');
        return `started ${headless ? 'headless' : 'headed'} and showed a page`;
      } finally {
        await close();
      }
    },
  );
  // A browser may be too old to start at all.
  version ||= await askVersion(executable, env);
  const checks = [...(version ? [await check('version', '', () => age(version))] : []), launch];
  if (!launch.ok) return checks;
  const sandbox = await check('sandbox', '', () => {
    if (!sandboxFailed) return process.getuid?.() === 0 ? 'off, as Chromium has none for root' : 'on';
    return {
      detail: NO_SANDBOX_NOTICE,
      fix: 'Allow unprivileged user namespaces, or install the chromium-sandbox package.',
    };
  });
  return [...checks, sandbox];
}

/**
 * Checks what a launch needs, and then tries a launch on a throwaway profile.
 * @example (await doctorChecks()).filter(({ ok }) => !ok)
 */
export async function doctorChecks(options: SettingsOptions = {}): Promise<Check[]> {
  const { env = process.env } = options;
  const data = dataFolder(env);
  let preset: Preset = {};
  let executable = '';
  const checks = [
    await check('config', 'Correct the config as it says, or remove the setting.', () => {
      const settings = loadSettings(options);
      preset = settings.presets.default ?? {};
      return settings.files.join(', ') || 'no file, so the defaults apply';
    }),
    await check('browser', 'Install Chrome or Chromium, or set SZKRABOK_BROWSER to its path.', async () => {
      executable = await findBrowser(preset.executablePath ?? env.SZKRABOK_BROWSER, env);
      return executable;
    }),
    await check('display', 'Set DISPLAY, or remove the setting that asks for a headed browser.', () => {
      if (hasDisplay(env)) return env.WAYLAND_DISPLAY ?? env.DISPLAY ?? 'present';
      if (preset.headless !== false) return 'none, so browsers run headless';
      throw new SzkrabokError('bad_config', 'headless is false, but there is no display.');
    }),
    await check('folders', MAKE_WRITABLE, () => folders(data)),
    await check('locks', 'Upgrade szkrabok, or mend the file that is named.', () => locks(data)),
  ];
  const canLaunch = checks.every(
    ({ name, ok, detail }) => ok || (['locks', 'folders'].includes(name) && detail !== SOCKETS_FORBIDDEN),
  );
  return canLaunch ? [...checks, ...(await trialLaunch(executable, preset, env))] : checks;
}

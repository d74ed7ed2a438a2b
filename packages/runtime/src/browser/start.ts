import { tmpdir } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import type { Browser, BrowserContext } from 'playwright-core';
import { diskFull, SzkrabokError } from '../base/error.ts';
import { requireFreeSpace } from '../base/free-space.ts';
import { Cdp, bestEffort } from '../cdp/client.ts';
import { openTunnel } from '../cdp/tunnel.ts';
import { buildCache, readBuild, type Build } from '../identity/build.ts';
import { launchWithStealth } from '../identity/stealth.ts';
import { likelyUserAgent, userAgentFor } from '../identity/user-agent.ts';
import { askVersion, versionIn } from '../identity/version.ts';
import { makePrivateFolder } from '../profile/paths.ts';
import { leaveDialogsOpen } from './connect.ts';
import { findBrowser } from './discover.ts';
import { dockNotice } from './dock.ts';
import type { Connections } from './endpoint.ts';
import { clearLeftovers } from './leftovers.ts';
import { launchOptions } from './options.ts';
import { hasDisplay, type Plan } from './plan.ts';

export interface Started extends Connections {
  context: BrowserContext;
  /** Present when the user agent is not simply the browser's own. */
  build?: Build;
}

export const NO_SANDBOX_NOTICE = "Chromium's sandbox cannot start on this system, so the browser runs without it.";

/** The cause and the next step. A dying browser's last lines are often its helper processes' complaints that it has gone. */
function diagnose(log: string, { DISPLAY }: Plan['env']): [cause: string | undefined, fix: string] {
  if (/X ?server|\$DISPLAY/i.test(log)) {
    const refused = /Authorization required|MIT-MAGIC-COOKIE|No protocol specified/.test(log);
    return [
      `the display ${DISPLAY ?? ''} ${refused ? 'refused it' : 'cannot be reached'}.`,
      'Check DISPLAY and XAUTHORITY, which an MCP host may have to be told to pass on. Or run it headless (SZKRABOK_HEADLESS=true).',
    ];
  }
  const lines = [...log.matchAll(/\[err\] (.+)/g)].map(([, line = '']) => line);
  const said = lines.find((line) => line.includes(':FATAL:')) ?? lines.at(-1);
  return [
    said ?? log.split('\n')[0]?.replace(/^browserType\.\w+: /, ''),
    'Run `szkrabok doctor`, or name another browser in SZKRABOK_BROWSER.',
  ];
}

function launchFailure(executable: string, { env }: Plan, cause: Error): SzkrabokError {
  const [said, fix] = diagnose(stripVTControlCharacters(cause.message), env);
  return new SzkrabokError('unreachable', `The browser ${executable} did not start: ${said}\n${fix}`, { cause });
}

async function spawnBrowser(
  plan: Plan,
  executablePath: string,
  userAgent: string | undefined,
  notices: string[],
): Promise<BrowserContext> {
  const options = { ...launchOptions(plan, userAgent), executablePath };
  makePrivateFolder(plan.profile.scratch);
  const attempt = (chromiumSandbox: boolean): Promise<BrowserContext> =>
    launchWithStealth(makePrivateFolder(plan.profile.chromium), { ...options, chromiumSandbox });
  // Chromium's sandbox does not run as root, and cannot start in many containers.
  const sandboxed = process.getuid?.() !== 0;
  return attempt(sandboxed)
    .catch((error: Error) => {
      if (!sandboxed || !/sandboxing failed|No usable sandbox|SUID sandbox|move to new namespace/i.test(error.message))
        throw error;
      notices.push(NO_SANDBOX_NOTICE);
      return attempt(false);
    })
    .catch((error: Error) => Promise.reject(diskFull(error) ?? launchFailure(executablePath, plan, error)));
}

/** Starts Chromium on the plan's profile, whose lease the caller holds. */
export async function startBrowser(plan: Plan, notices: string[]): Promise<Started> {
  const { profile, preset, headless, env } = plan;
  if (!headless && !hasDisplay(env)) {
    throw new SzkrabokError(
      'unreachable',
      'A headed browser needs a display, and DISPLAY is not set. Set it, or run headless (SZKRABOK_HEADLESS=true).',
    );
  }
  for (const folder of [profile.data, env.TMPDIR ?? tmpdir()]) requireFreeSpace(folder);
  const executable = await findBrowser(preset.executablePath, env, profile);
  const warning = headless && dockNotice(executable);
  if (warning) notices.push(warning);
  const cache = buildCache(profile.data, executable);
  const disguised = headless || preset.device !== undefined || preset.userAgent !== undefined;

  async function start(known: Build | undefined, ownUserAgent: string | undefined): Promise<Started> {
    const flag = disguised && ownUserAgent ? userAgentFor(preset, ownUserAgent) : undefined;
    const context = await spawnBrowser(plan, executable, flag, notices);
    leaveDialogsOpen(context);
    let build = known;
    try {
      const openWire: Started['openWire'] = () => openTunnel(context.browser() as Browser);
      const cdp = new Cdp(await openWire());
      const started = { context, cdp, openWire };
      if (!disguised) return started;
      if (build?.release !== versionIn(context.browser()?.version() ?? '')) {
        build = await readBuild(cdp, flag !== undefined);
        await cache.write(build);
      }
      if (flag === userAgentFor(preset, build.userAgent)) return { ...started, build };
    } catch (error) {
      await context.close().catch(bestEffort);
      throw error;
    }
    // The user agent was made for the wrong version, which happens once after an upgrade. Restart with the right one.
    await context.close();
    await clearLeftovers(profile, false);
    return start(build, build.userAgent);
  }

  const known = disguised ? await cache.read() : undefined;
  if (known || !disguised) return start(known, known?.userAgent);
  const [version] = await Promise.all([askVersion(executable, env), import('playwright-core')]);
  return start(undefined, version ? likelyUserAgent(version) : undefined);
}

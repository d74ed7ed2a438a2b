import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../browser/connect.ts';
import { findBrowser } from '../browser/discover.ts';
import { acquireLease } from '../ownership/lease.ts';
import { callOwner } from '../ownership/owner-line.ts';
import { metaFile, runningFile } from '../profile/formats.ts';
import { makePrivateFolder } from '../profile/paths.ts';
import type { Launched } from './launched.ts';
import { makePlan, readRequest, type LaunchOptions, type Request } from './plan.ts';

const pool = new Map<string, Promise<Launched>>();

async function open(request: Request): Promise<Launched> {
  const { profile } = request;
  const { chromium } = await import('playwright-core');
  for (;;) {
    const lease = await acquireLease(profile);
    if (lease) {
      try {
        const { preset, presetName, headless, env } = await makePlan(request);
        const executablePath = await findBrowser(preset.executablePath, env);
        makePrivateFolder(profile.chromium);
        for (const stale of ['DevToolsActivePort', 'Default/Sessions'])
          await rm(join(profile.chromium, stale), { force: true, recursive: true });
        const context = await chromium.launchPersistentContext(profile.chromium, {
          executablePath,
          headless,
          env,
          viewport: preset.viewport ?? null,
          handleSIGINT: false,
          handleSIGTERM: false,
          handleSIGHUP: false,
          args: [
            '--remote-debugging-port=0',
            '--restore-last-session',
            '--disable-blink-features=AutomationControlled',
          ],
        });
        context.on('dialog', () => {});
        const [port] = (await readFile(join(profile.chromium, 'DevToolsActivePort'), 'utf8')).split('\n');
        const running = { cdpEndpoint: `http://127.0.0.1:${port}`, preset: presetName, headless, remote: false };
        const now = new Date().toISOString();
        await metaFile.write(profile.meta, { preset: presetName, created: now, lastUsed: now });
        await runningFile.write(profile.running, { ...running, pid: process.pid });
        let closing = false;
        const closed = new Promise((resolve) => context.once('close', resolve))
          .then(() => lease.release())
          .then(() => (closing ? 'closed' : 'lost'));
        const close = async (): Promise<void> => {
          closing = true;
          await context.close();
          await closed;
        };
        return {
          ...running,
          browser: context.browser() as Launched['browser'],
          context,
          profile: profile.name,
          owner: true,
          notices: [],
          closed,
          close,
        };
      } catch (error) {
        await lease.release();
        throw error;
      }
    }
    const line = await callOwner(profile);
    const running = line && (await runningFile.read(profile.running));
    if (line && running) {
      const connection = await connect(running.cdpEndpoint);
      let closing = false;
      const close = async (): Promise<void> => {
        closing = true;
        await connection.browser.close();
        line.hangUp();
        await closed;
      };
      const closed = line.ended.then((ending) => (closing ? 'closed' : ending));
      return { ...running, ...connection, profile: profile.name, owner: false, notices: [], closed, close };
    }
    line?.hangUp();
    await sleep(100);
  }
}

export async function launch(options: LaunchOptions = {}): Promise<Launched> {
  const request = readRequest(options);
  const key = request.profile.folder;
  let opening = pool.get(key);
  if (!opening) {
    pool.set(key, (opening = open(request)));
    const forget = (): boolean => pool.delete(key);
    opening.then(({ closed }) => closed.then(forget), forget);
  }
  return opening;
}

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { dataFolder, describeError, type Handler, takeKeeperLease } from '@szkrabok/runtime/admin';
import { Keeper } from './keeper.ts';
import { logError } from './log.ts';
import { serveClient } from './methods.ts';

const CHECK_MS = 2000;

/** Ignores send errors: the process that started this keeper may have exited. */
const tellStarter = (message: object): Promise<unknown> => new Promise((done) => process.send?.(message, done));

/** The main function of a keeper's process. Its parent sends the profile over IPC. `moreMethods` adds request handlers. */
export async function runKeeper(moreMethods: (keeper: Keeper) => Record<string, Handler>): Promise<never> {
  // An unused prestarted keeper ends by SIGKILL. A normal exit would cache Playwright's bytecode before any of it has run.
  const unwanted = (): void => void process.kill(process.pid, 'SIGKILL');
  if (!process.connected) unwanted();
  const assigned = once(process.once('disconnect', unwanted), 'message');
  const starterGone = once(process, 'disconnect');
  // The parent closes this pipe once the keeper has reported that it is ready.
  process.stderr.on('error', () => {});
  // Loading Playwright would grow V8's young generation to 32 MB, which a process that mostly waits has no use for.
  setFlagsFromString('--semi-space-growth-factor=1');
  const loadAhead = setTimeout(() => void import('playwright-core'), 5);
  const [{ profile, build }] = (await assigned) as [{ profile: string; build: string }];
  clearTimeout(loadAhead);
  process.off('disconnect', unwanted);
  process.title = `szkrabok keeper ${profile}`;
  // An error from one client or tab must not end the browser that all clients share.
  for (const event of ['unhandledRejection', 'uncaughtException'])
    process.on(event, (error) => logError(profile, error));

  try {
    const keeper = new Keeper(profile, build);
    void starterGone.then(keeper.keepAlive());
    const server = createServer((socket) => serveClient(keeper, socket, moreMethods(keeper)));
    const releaseLease = await takeKeeperLease(profile, build, server);
    if (releaseLease) {
      keeper.onEnd(releaseLease);
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void keeper.stop());
      setInterval(() => existsSync(dataFolder()) || void keeper.stop(), CHECK_MS);
    }
    await tellStarter({});
    if (releaseLease) await keeper.ended;
    process.exit(0);
  } catch (error) {
    await tellStarter({ error: describeError(error) });
    process.exit(1);
  }
}

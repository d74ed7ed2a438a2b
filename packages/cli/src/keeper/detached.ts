import { once } from 'node:events';
import { describeError } from '../exit-codes.ts';
import { onInterrupt } from '../interrupt.ts';
import { Keeper } from './keeper.ts';
import type { KeeperOptions } from './protocol.ts';

// The entry of a keeper that runs in the background. Its options come over IPC, since a remote's URL may hold credentials.

/** The command that started us may have been interrupted since, which is no failure of ours. */
const tellStarter = (message: object): Promise<unknown> => new Promise((done) => process.send?.(message, done));

const [options] = (await once(process, 'message')) as [KeeperOptions];
process.title = `szkrabok keeper ${options.profile}`;
try {
  const keeper = new Keeper(options);
  onInterrupt(() => void keeper.stop());
  await keeper.start();
  await Promise.all([keeper.ended, tellStarter({})]);
  process.exit(0);
} catch (error) {
  console.error(`${new Date().toISOString()} ${options.profile}:`, error);
  await tellStarter({ error: describeError(error) });
  process.exit(1);
}

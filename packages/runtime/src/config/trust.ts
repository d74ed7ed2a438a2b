/** The folders whose config the person has accepted. Anyone can put a config into a folder that they publish. */
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { SzkrabokError } from '../base/error.ts';
import { storedFile } from '../base/stored-file.ts';
import { dataFolder, type Environment, makePrivateFolder } from '../profile/paths.ts';

const trustFile = storedFile<{ folder: string }>(z.object({ folder: z.string() }));

/** One file for each folder. A folder inside a trusted one is not trusted, as that is where projects are cloned. */
function recordOf(folder: string, env: Environment): string {
  const name = createHash('sha256').update(realpathSync.native(folder)).digest('hex').slice(0, 32);
  return join(dataFolder(env), 'trusted', `${name}.json`);
}

export const isTrusted = (folder: string, env: Environment): boolean =>
  /^(1|true)$/i.test(env.SZKRABOK_TRUST?.trim() ?? '') || existsSync(recordOf(folder, env));

export async function setTrusted(folder: string, trusted: boolean, env: Environment): Promise<void> {
  const record = recordOf(folder, env);
  if (!trusted) return rm(record, { force: true });
  makePrivateFolder(dirname(record));
  await trustFile.write(record, { folder: realpathSync.native(folder) });
}

/** The folder's name was chosen by whoever published it, and the command will be pasted into a shell. */
function quoted(folder: string): string | undefined {
  if (/^[\w./:@+-]+$/.test(folder)) return folder;
  if (process.platform !== 'win32') return `'${folder.replaceAll("'", String.raw`'\''`)}'`;
  // PowerShell or cmd.exe acts on these characters inside double quotes, and cmd.exe has no other quotes.
  return /[$`%!"“”„]/.test(folder) ? undefined : `"${folder}"`;
}

/** Throws if there are any `keys`. `source` names the config that sets them in an untrusted folder. */
export function refuseKeys(folder: string, source: string, keys: string[]): void {
  if (keys.length === 0) return;
  const argument = quoted(folder);
  const advice = argument ? `run: szkrabok trust ${argument}` : 'go to that folder and run: szkrabok trust .';
  throw new SzkrabokError(
    'bad_config',
    `${folder} is not trusted, and its ${source} sets ${keys.join(', ')}. ` +
      'Such keys can run a program, reach a secret or a proxy, or loosen the policy, so nothing was done.\n' +
      `If you have read that file and accept it, ${advice}\n` +
      'An agent leaves that to the person. In CI, set SZKRABOK_TRUST=1.',
  );
}

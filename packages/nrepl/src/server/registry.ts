import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { storedFile } from '@szkrabok/driver';
import * as z from 'zod';
import { Decoder, encode } from './bencode.ts';

const PATIENCE_MS = 3000;
const recordFile = storedFile(z.object({ pid: z.int().positive(), port: z.int() }), { fsync: false });
const DESCRIPTION = z.object({
  aux: z.object({
    szkrabok: z.object({
      editors: z.number(),
      tabId: z.string().optional(),
      title: z.string().optional(),
      url: z.string().optional(),
    }),
  }),
});

/** A running server. It has no tab if that was closed, and only a port if it did not answer. */
export interface NreplStatus {
  port: number;
  editors?: number;
  tabId?: string;
  title?: string;
  url?: string;
}

function recordsFolder(profileFolder: string): string {
  return join(profileFolder, 'nrepl');
}

/** Records this process's port in the profile's folder. Returns a function that removes the record. */
export async function register(profileFolder: string, port: number): Promise<() => void> {
  const folder = recordsFolder(profileFolder);
  const file = join(folder, `${process.pid}-${port}.json`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await recordFile.write(file, { pid: process.pid, port });
  return () => rmSync(file, { force: true });
}

async function describe(port: number): Promise<NreplStatus> {
  const socket = connect({ port, host: '127.0.0.1', signal: AbortSignal.timeout(PATIENCE_MS) });
  const decoder = new Decoder();
  socket.write(encode({ op: 'describe' }));
  for await (const chunk of socket) {
    const [reply] = decoder.push(chunk as Buffer);
    if (!reply) continue;
    const { editors, ...tab } = DESCRIPTION.parse(reply).aux.szkrabok;
    // Do not count this connection as an editor.
    return { port, editors: editors - 1, ...tab };
  }
  return { port };
}

async function inspect(file: string): Promise<NreplStatus[]> {
  let port: number | undefined;
  try {
    const record = await recordFile.read(file);
    if (!record) return [];
    process.kill(record.pid, 0);
    port = record.port;
    return [await describe(port)];
  } catch (error) {
    const killed = ['ESRCH', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (killed) rmSync(file, { force: true });
    // A record that cannot be read may be a newer version's, and is left alone.
    return killed || port === undefined ? [] : [{ port }];
  }
}

/** Asks each of a profile's nREPL servers for its current tab and number of editors. */
export async function listServers(profileFolder: string): Promise<NreplStatus[]> {
  const folder = recordsFolder(profileFolder);
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  const servers = await Promise.all(files.map((name) => inspect(join(folder, name))));
  return servers.flat().sort((a, b) => a.port - b.port);
}

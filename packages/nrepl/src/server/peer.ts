/** Finds which user owns a loopback connection. nREPL has no authentication, so the operating system is asked. */
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

export interface Ports {
  client: number;
  server: number;
}

const run = async (program: string, args: string[]): Promise<string> =>
  (await promisify(execFile)(program, args, { windowsHide: true, maxBuffer: Infinity })).stdout;
const rowsOf = (table: string): string[][] => table.split('\n').map((line) => line.trim().split(/\s+/));

/** Linux lists each socket with its owner. A Java client's socket is in the IPv6 table. */
async function askProc({ client, server }: Ports): Promise<boolean> {
  // A kernel with no IPv6 has no second table.
  const tables = await Promise.all([
    readFile('/proc/net/tcp', 'utf8'),
    readFile('/proc/net/tcp6', 'utf8').catch(() => ''),
  ]);
  const isAt = (address = '', port: number): boolean =>
    parseInt(/^(?:0{16}FFFF0000)?0100007F:(\w+)$/.exec(address)?.[1] ?? '', 16) === port;
  return rowsOf(tables.join('\n')).some(
    ([, from, to, , , , , uid, , inode]) =>
      // A socket that its program has closed has no inode, and is listed as root's.
      isAt(from, client) && isAt(to, server) && inode !== '0' && [0, process.getuid?.()].includes(Number(uid)),
  );
}

/** Lists only this user's sockets, so the client's end appears only if this user runs the client. */
export async function askLsof({ client, server }: Ports): Promise<boolean> {
  const names = await run('lsof', ['-nPw', '-a', `-u${process.getuid?.()}`, `-iTCP:${client}`, '-Fn']);
  return names.replace(/\[::(?:ffff:)?([\d.]+)\]/g, '$1').includes(`\nn127.0.0.1:${client}->127.0.0.1:${server}\n`);
}

/** Windows lists each socket with its process id. Signal 0 fails if that process is another user's. */
async function askNetstat({ client, server }: Ports): Promise<boolean> {
  const rows = rowsOf(await run('netstat', ['-ano']));
  const row = rows.find(([, from, to]) => from === `127.0.0.1:${client}` && to === `127.0.0.1:${server}`);
  const pid = Number(row?.at(-1));
  return pid > 0 && process.kill(pid, 0);
}

/** Whether the client runs as this user, or as root, who can read the profile anyway. It rejects if that is not known. */
export const isOwnUser = (ports: Ports): Promise<boolean> =>
  (process.platform === 'linux' ? askProc : process.platform === 'win32' ? askNetstat : askLsof)(ports);

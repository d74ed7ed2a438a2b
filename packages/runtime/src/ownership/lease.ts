/**
 * A lease is a listening socket, because the system takes that away from a dead process at once: there is no pid to
 * trust and no heartbeat to write.
 */
import { once } from 'node:events';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { connect, type Server, type Socket } from 'node:net';
import { SzkrabokError } from '../base/error.ts';
import { withLock } from '../base/lock.ts';
import type { Profile } from '../profile/paths.ts';

/** Windows uses named pipes, which leave no file behind. */
const SOCKETS_ARE_FILES = process.platform !== 'win32';
const NOBODY_LISTENS = ['ENOENT', 'ECONNREFUSED', 'ECONNRESET', 'ENOTSOCK'];

export const SOCKETS_FORBIDDEN =
  'This process may not use local sockets (EPERM), through which szkrabok reaches its browser. ' +
  "An agent's sandbox usually forbids them. Run the command outside the sandbox, with the user's approval, " +
  'or use the MCP server, szkrabok-mcp.';

function explainRefusal(cause: unknown): never {
  if ((cause as NodeJS.ErrnoException).code !== 'EPERM') throw cause;
  throw new SzkrabokError('unreachable', SOCKETS_FORBIDDEN, { cause });
}

/** A connection to the process that holds the lease at `path`, if one does. */
export async function dial(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
  } catch (error) {
    if (NOBODY_LISTENS.includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    explainRefusal(error);
  }
  // Every error is followed by 'close', which is what callers handle.
  return socket.on('error', () => {});
}

export async function isLeased(path: string): Promise<boolean> {
  return (await dial(path))?.destroy() !== undefined;
}

/**
 * Makes `server` listen at `path`, one of the profile's sockets, unless another process does. `prepare` runs once the lease is
 * known to be free, before listening. `inherited` is true if the last holder died.
 */
export function takeLease(
  profile: Profile,
  path: string,
  server: Server,
  prepare?: () => void,
): Promise<{ inherited: boolean } | undefined> {
  // Without the lock, two processes could both replace a dead holder's socket.
  return withLock(profile.guard, async () => {
    if (await isLeased(path)) return undefined;
    const inherited = existsSync(path);
    prepare?.();
    if (SOCKETS_ARE_FILES) rmSync(path, { force: true });
    await once(server.listen(path), 'listening');
    if (SOCKETS_ARE_FILES) chmodSync(path, 0o600);
    return { inherited };
  });
}

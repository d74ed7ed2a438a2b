import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { RootsListChangedNotificationSchema, type RequestId } from '@modelcontextprotocol/sdk/types.js';

/** Some hosts announce roots and never answer the request for them. */
const ANSWER_LIMIT_MS = 3000;

export interface Folders {
  roots: string[];
  cwd?: string;
}

async function askForFolders(server: Server, relatedRequestId: RequestId): Promise<Folders> {
  if (!server.getClientCapabilities()?.roots) return { roots: [] };
  try {
    // Over HTTP, a request tied to a call travels on that call's stream, which is sure to be open.
    const answer = await server.listRoots(undefined, { relatedRequestId, timeout: ANSWER_LIMIT_MS });
    const roots = answer.roots.map(({ uri }) => fileURLToPath(uri));
    // Desktop hosts start servers in `/`, where no config is and no file belongs.
    const hasNoFolder = process.cwd() === parse(process.cwd()).root;
    return { roots, cwd: hasNoFolder ? roots[0] : undefined };
  } catch (error) {
    console.error(`szkrabok-mcp: going on without the client's roots: ${String(error)}`);
    return { roots: [] };
  }
}

/** The folders that a client works in: asked for at its first call, and again after it reports a change. */
export function trackFolders(server: Server): (requestId: RequestId) => Promise<Folders> {
  let folders: Promise<Folders> | undefined;
  server.setNotificationHandler(RootsListChangedNotificationSchema, () => {
    folders = undefined;
  });
  return (requestId) => (folders ??= askForFolders(server, requestId));
}

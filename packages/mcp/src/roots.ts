import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { RootsListChangedNotificationSchema, type RequestId } from '@modelcontextprotocol/sdk/types.js';
import { projectFolder } from '@szkrabok/keeper';
import * as z from 'zod';

/** Some hosts announce roots and never answer the request for them. */
const ANSWER_LIMIT_MS = 3000;

/** The SDK's own schema rejects the whole list if one root is not a `file:` URL. */
const Answer = z.object({ roots: z.array(z.object({ uri: z.string() }).catch({ uri: '' })) });

export interface Folders {
  roots: string[];
  cwd?: string;
}

function pathOf(uri: string): string[] {
  try {
    const path = /^file:/i.test(uri) ? fileURLToPath(uri) : uri.replace(/^~(?=$|[/\\])/, homedir);
    if (!isAbsolute(path)) throw new Error('It is no folder of this machine.');
    statSync(path);
    return [resolve(path)];
  } catch (error) {
    console.error(`szkrabok-mcp: going on without the root ${JSON.stringify(uri)}: ${(error as Error).message}`);
    return [];
  }
}

async function askForFolders(server: Server, relatedRequestId: RequestId): Promise<Folders> {
  if (!server.getClientCapabilities()?.roots) return { roots: [] };
  try {
    // Over HTTP, a request tied to a call travels on that call's stream, which is sure to be open.
    const answer = await server.request({ method: 'roots/list' }, Answer, {
      relatedRequestId,
      timeout: ANSWER_LIMIT_MS,
    });
    const roots = answer.roots.flatMap(({ uri }) => pathOf(uri));
    return { roots: [...roots, process.cwd()], cwd: projectFolder(process.cwd(), roots) };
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

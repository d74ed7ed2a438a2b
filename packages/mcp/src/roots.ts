import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inputRequired, type InputRequiredResult, type Server, type ServerContext } from '@modelcontextprotocol/server';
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

function foldersIn({ roots: listed }: z.infer<typeof Answer>): Folders {
  const roots = listed.flatMap(({ uri }) => pathOf(uri));
  return { roots: [...roots, process.cwd()], cwd: projectFolder(process.cwd(), roots) };
}

function withoutRoots(why: unknown): Folders {
  console.error(`szkrabok-mcp: going on without the client's roots: ${String(why)}`);
  return { roots: [] };
}

/** Finds the folders of a client that has roots. It may instead give a question, which is then the call's answer. */
export type FindFolders = (context: ServerContext) => Promise<Folders | InputRequiredResult>;

/** In a session, the roots are asked for at the first call, and again after the client reports a change. */
export function foldersOfSession(server: Server): FindFolders {
  let folders: Promise<Folders> | undefined;
  server.setNotificationHandler('notifications/roots/list_changed', () => {
    folders = undefined;
  });
  // Over HTTP, a request tied to a call travels on that call's stream, which is sure to be open.
  return ({ mcpReq }) =>
    (folders ??= mcpReq
      .send({ method: 'roots/list' }, Answer, { timeout: ANSWER_LIMIT_MS })
      .then(foldersIn)
      .catch(withoutRoots));
}

/**
 * Without a session no change is reported, so each call asks, and the client repeats the call with its roots. They are
 * deprecated there, but ignoring them would lose the project's config, and its policy, when a host changes revision.
 */
export const foldersOfRequest: FindFolders = async ({ mcpReq }) => {
  if (!mcpReq.inputResponses) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
  const answer = Answer.safeParse(mcpReq.inputResponses.roots);
  return answer.success ? foldersIn(answer.data) : withoutRoots('Its answer is no list of roots.');
};

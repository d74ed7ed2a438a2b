import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { storedFile } from '@szkrabok/runtime/admin';
import * as z from 'zod/mini';
import { cliFolder } from './warm/hint.ts';

/** `variable` is SZKRABOK_PROFILE at the time of opening. If the variable has changed since, it wins over the record. */
const openedFile = storedFile(z.object({ profile: z.string(), variable: z.optional(z.string()) }), { fsync: false });

/** The name is sent in an HTTP header, so it must be ASCII. */
export const clientName = (env: NodeJS.ProcessEnv): string =>
  (env.SZKRABOK_CLIENT || 'cli').replace(/[^!-~]+/g, encodeURIComponent);

const fileOf = (env: NodeJS.ProcessEnv): string =>
  join(cliFolder(), 'clients', `${encodeURIComponent(clientName(env))}.json`);

/** The profile that this client opened last and has not closed. It is on disk so that it outlasts a killed keeper. */
export async function lastOpened(env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const opened = await openedFile.read(fileOf(env));
  return !env.SZKRABOK_PROFILE || env.SZKRABOK_PROFILE === opened?.variable ? opened?.profile : undefined;
}

export async function rememberOpened(env: NodeJS.ProcessEnv, profile: string): Promise<void> {
  await mkdir(dirname(fileOf(env)), { recursive: true, mode: 0o700 });
  await openedFile.write(fileOf(env), { profile, variable: env.SZKRABOK_PROFILE });
}

export async function forgetOpened(env: NodeJS.ProcessEnv, profile: string): Promise<void> {
  if ((await openedFile.read(fileOf(env)))?.profile === profile) await rm(fileOf(env), { force: true });
}

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { load, store } from './store.ts';
import { cliFolder } from './warm/hint.ts';

const VERSION = 1;

interface Opened {
  version: number;
  profile: string;
  /** SZKRABOK_PROFILE at the time. A shell that sets it to something else means that profile. */
  variable?: string;
}

/** It travels in a header, which takes only ASCII. */
export const clientName = (env: NodeJS.ProcessEnv): string =>
  (env.SZKRABOK_CLIENT || 'cli').replace(/[^!-~]+/g, encodeURIComponent);

const fileOf = (env: NodeJS.ProcessEnv): string =>
  join(cliFolder(), 'clients', `${encodeURIComponent(clientName(env))}.json`);

const read = (file: string): Partial<Opened> => load<Opened>(file, VERSION);

/** The profile that this client opened last and has not closed. It is on disk so that it outlasts a killed keeper. */
export function lastOpened(env: NodeJS.ProcessEnv): string | undefined {
  const opened = read(fileOf(env));
  return !env.SZKRABOK_PROFILE || env.SZKRABOK_PROFILE === opened.variable ? opened.profile : undefined;
}

export async function rememberOpened(env: NodeJS.ProcessEnv, profile: string): Promise<void> {
  read(fileOf(env));
  await store(fileOf(env), { version: VERSION, profile, variable: env.SZKRABOK_PROFILE } satisfies Opened);
}

export function forgetOpened(env: NodeJS.ProcessEnv, profile: string): void {
  if (read(fileOf(env)).profile === profile) rmSync(fileOf(env), { force: true });
}

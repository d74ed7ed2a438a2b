import { execFile } from 'node:child_process';
import type { Environment } from '../profile/paths.ts';

const VERSION_TIMEOUT_MS = 3000;

export const versionIn = (text: string): string => /\d+(\.\d+){3}/.exec(text)?.[0] ?? '';

/** Empty if the version is unknown, as always on Windows, where --version opens a window instead. */
export async function askVersion(executable: string, env: Environment): Promise<string> {
  if (process.platform === 'win32') return '';
  return new Promise((resolve) => {
    execFile(executable, ['--version'], { env, timeout: VERSION_TIMEOUT_MS, windowsHide: true }, (_, stdout) =>
      resolve(versionIn(stdout)),
    );
  });
}

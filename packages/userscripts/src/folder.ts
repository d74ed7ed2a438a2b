import { join } from 'node:path';

export function userscriptsFolder(profileFolder: string): string {
  return join(profileFolder, 'userscripts');
}

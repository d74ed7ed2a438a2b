import { statSync } from 'node:fs';
import { isBroadFolder, isWithin } from '@szkrabok/runtime/admin';

/** Where an agent's config is looked for and its relative paths start. Hosts start servers in any folder at all. */
export function projectFolder(started: string, roots: string[]): string {
  const projects = roots.filter((root) => statSync(root).isDirectory() && !isBroadFolder(root));
  return projects.some((root) => isWithin(root, started)) ? started : (projects[0] ?? started);
}

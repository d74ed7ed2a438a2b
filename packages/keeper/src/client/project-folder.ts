import { statSync } from 'node:fs';
import { isBroadFolder, isWithin } from '@szkrabok/runtime/admin';

/** The base folder for an agent's config and relative paths. MCP hosts may start a server in any folder. */
export function projectFolder(started: string, roots: string[]): string {
  const projects = roots.filter((root) => statSync(root).isDirectory() && !isBroadFolder(root));
  return projects.some((root) => isWithin(root, started)) ? started : (projects[0] ?? started);
}

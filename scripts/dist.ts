import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './workspace.ts';

/**
 * Makes these the files of a folder, and leaves its subfolders alone. A file that is already right is not touched,
 * so building again never disturbs a szkrabok, or a test, that is running from the checkout.
 */
export function updateFolder(name: string, files: { path: string; text: string }[]): void {
  const folder = join(ROOT, name);
  const wanted = new Map(files.map(({ path, text }) => [basename(path), text]));
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of wanted) {
    const path = join(folder, file);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isFile() && !wanted.has(entry.name)) rmSync(join(folder, entry.name));
  }
}

import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { getItem, parsePath, setItem } from '../src/state/items.ts';
import { Store } from '../src/state/store.ts';

/** A folder with these files in it, and a store on its state.json. */
export function stateFolder(files = {}, env = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'szk-chat-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), Buffer.isBuffer(content) ? content : JSON.stringify(content));
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const store = new Store({ dataFolder: folder, cwd: folder, env: { CHAT_STATE_PATH: 'state.json', ...env } });
  return {
    store,
    path,
    write,
    raw: (name) => JSON.parse(readFileSync(path(name), 'utf8')),
    get: async (item) => getItem((await store.read()).ITEMS.GLOBAL, parsePath(item)),
    set: (item, value, options?) =>
      store.update((state) => setItem(state.ITEMS.GLOBAL, parsePath(item), value, options)),
  };
}

export const withMeta = (META) => ({ VERSION: 1, ITEMS: { GLOBAL: { META, CONTENT: {} } }, PROJECTS: [] });

export const failure =
  (code, ...parts) =>
  (error) =>
    error.code === code && parts.every((part) => error.message.includes(part));

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, Option } from 'commander';
import { stringify } from 'smol-toml';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

interface Server {
  command: string;
  args: string[];
}

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
const template = (name: string): string => readFileSync(new URL(`../templates/${name}`, import.meta.url), 'utf8');

/** Where each MCP client reads a project's servers. */
const CLIENTS: Record<string, { file: string; settings: (szkrabok: Server) => string }> = {
  claude: { file: '.mcp.json', settings: (szkrabok) => json({ mcpServers: { szkrabok } }) },
  codex: { file: '.codex/config.toml', settings: (szkrabok) => stringify({ mcp_servers: { szkrabok } }) },
  cursor: { file: '.cursor/mcp.json', settings: (szkrabok) => json({ mcpServers: { szkrabok } }) },
  vscode: { file: '.vscode/mcp.json', settings: (szkrabok) => json({ servers: { szkrabok } }) },
};

function isInstalled(name: string, cwd: string): boolean {
  const folders = createRequire(join(cwd, 'package.json')).resolve.paths(name) ?? [];
  return folders.some((folder) => existsSync(join(folder, name, 'package.json')));
}

/** False when something is there already. */
function create(file: string, text: string): boolean {
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(file, text, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

function init(shell: Shell, chosen?: string[]): void {
  const { cwd } = shell;
  const missing = ['szkrabok', '@playwright/test'].filter((name) => !isInstalled(name, cwd));
  // --no keeps npx from fetching a package of that name when ours is not there.
  const server = missing.includes('szkrabok')
    ? { command: process.execPath, args: [fileURLToPath(new URL('./szkrabok-mcp.js', import.meta.url))] }
    : { command: 'npx', args: ['--no', 'szkrabok-mcp'] };
  const clients = Object.entries(CLIENTS).filter(
    ([name, { file }]) => chosen?.includes(name) ?? existsSync(join(cwd, dirname(file))),
  );
  const playwrightConfig = readdirSync(cwd).find((name) => /^playwright\.config\.[cm]?[jt]s$/.test(name));
  const specs = playwrightConfig && existsSync(join(cwd, 'e2e')) ? 'e2e' : 'tests';
  const files = [
    { file: 'szkrabok.config.toml', text: template('szkrabok.config.toml') },
    { file: playwrightConfig ?? 'playwright.config.ts', text: template('playwright.config.ts') },
    { file: `${specs}/first.spec.ts`, text: template('first.spec.ts') },
    ...clients.map(([, { file, settings }]) => ({ file, text: settings(server), merge: true })),
  ].map((each) => ({ ...each, created: create(join(cwd, each.file), each.text) }));

  const names = (created: boolean): string[] =>
    files.filter((each) => each.created === created).map(({ file }) => file);
  const lines = files.map(({ file, created }) =>
    created ? `Created ${file}` : `Kept ${file}, which was there already`,
  );
  shell.print({ text: lines.join('\n'), data: { created: names(true), kept: names(false) } });
  for (const { file, text } of files.filter((each) => 'merge' in each && !each.created)) {
    if (!readFileSync(join(cwd, file), 'utf8').includes('szkrabok'))
      shell.note(`\nMerge this into ${file}:\n${text.trim()}`);
  }
  if (missing.length > 0)
    shell.note(`\nSpecs need ${missing.join(' and ')} installed in this project (npm install --save-dev).`);
  shell.note('\nNext: `szkrabok open work` to log in, then `szkrabok test` in another terminal.');
}

export function addInit(program: Command, shell: Shell): void {
  const clients = new Option(
    '--client <names...>',
    'MCP clients to set up (default: claude, and those whose folder is here)',
  );
  program
    .command('init')
    .helpGroup(GROUPS.setup)
    .description('Add a config, a first spec and MCP client settings to this folder. Overwrites nothing.')
    .addOption(clients.choices(Object.keys(CLIENTS)))
    .addHelpText('after', examples('szkrabok init', 'szkrabok init --client cursor vscode'))
    .action(({ client }: { client?: string[] }) => init(shell, client));
}

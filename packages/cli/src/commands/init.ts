import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listProfiles, profilePaths, readSettings } from '@szkrabok/runtime/admin';
import { type Command, Option } from 'commander';
import { stringify } from 'smol-toml';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';
import { describeTrust, trustFolder } from './trust.ts';

interface Server {
  command: string;
  args: string[];
}

const PRIVATE_FILES = ['state.json', 'szkrabok.config.local.toml', 'test-results/'];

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

/** Returns false if the file already exists. */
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

/** Adds the missing entries to .gitignore, and returns them. */
function ignoreInGit(cwd: string): string[] {
  const file = join(cwd, '.gitignore');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const lines = text.split('\n').map((line) => line.trim());
  const lacking = PRIVATE_FILES.filter((name) => !lines.includes(name));
  const gap = text === '' ? [] : text.endsWith('\n') ? [''] : ['', ''];
  const added = [...gap, '# szkrabok: exported logins, settings for one machine, and traces', ...lacking, ''];
  if (lacking.length > 0) appendFileSync(file, added.join(text.includes('\r\n') ? '\r\n' : '\n'));
  return lacking;
}

/** Advice for each existing config that does not name `profile`. */
function profileAdvice(cwd: string, kept: string[], profile: string): string[] {
  return kept.flatMap((file) => {
    const isToml = file === 'szkrabok.config.toml';
    if (!isToml && !file.startsWith('playwright.config')) return [];
    const named = readFileSync(join(cwd, file), 'utf8')
      .split('\n')
      .some((line) => /^[^#/]*\bprofile\b/.test(line) && line.includes(profile));
    if (named) return [];
    return isToml
      ? `At the top of ${file}, set: profile = "${profile}"`
      : `Under \`use\` in ${file}, set: profile: '${profile}'. Without it, \`npx playwright test\` runs logged out.`;
  });
}

/** The chosen profile, else the one used last, so that existing logins are kept. */
async function profileFor(shell: Shell): Promise<string> {
  const chosen = shell.options.profile ?? readSettings(shell.caller).profile;
  if (chosen !== undefined) return (profilePaths(chosen), chosen);
  const used = (await listProfiles()).filter(({ name }) => name !== 'dev');
  const [latest] = used.sort((a, b) => (b.lastUsed ?? '').localeCompare(a.lastUsed ?? ''));
  return latest?.name ?? 'work';
}

async function init(shell: Shell, chosen?: string[]): Promise<void> {
  const [{ cwd }, profile] = [shell, await profileFor(shell)];
  // A profile's name holds no quote or backslash.
  const withProfile = (name: string): string => template(name).replace(/(?<=^ *profile\b.*['"])work/m, profile);
  const missing = ['szkrabok', '@playwright/test'].filter((name) => !isInstalled(name, cwd));
  // `--no` stops npx from downloading a package of that name. `--` stops it from parsing our flags.
  const server = missing.includes('szkrabok')
    ? { command: process.execPath, args: [fileURLToPath(new URL('./szkrabok-mcp.js', import.meta.url))] }
    : { command: 'npx', args: ['--no', '--', 'szkrabok-mcp'] };
  const clients = Object.entries(CLIENTS).filter(
    ([name, { file }]) => chosen?.includes(name) ?? existsSync(join(cwd, dirname(file))),
  );
  const playwrightConfig = readdirSync(cwd).find((name) => /^playwright\.config\.[cm]?[jt]s$/.test(name));
  const specs = playwrightConfig && existsSync(join(cwd, 'e2e')) ? 'e2e' : 'tests';
  const files = [
    { file: 'szkrabok.config.toml', text: withProfile('szkrabok.config.toml') },
    { file: playwrightConfig ?? 'playwright.config.ts', text: withProfile('playwright.config.ts') },
    { file: `${specs}/first.spec.ts`, text: template('first.spec.ts') },
    ...clients.map(([, { file, settings }]) => ({ file, text: settings(server), merge: true })),
  ].map((each) => ({ ...each, created: create(join(cwd, each.file), each.text) }));

  const names = (created: boolean): string[] =>
    files.filter((each) => each.created === created).map(({ file }) => file);
  const lines = files.map(({ file, created }) =>
    created ? `Created ${file}` : `Kept ${file}, which was there already`,
  );
  const ignored = ignoreInGit(cwd);
  if (ignored.length > 0) lines.push(`Added ${new Intl.ListFormat('en-GB').format(ignored)} to .gitignore`);
  lines.push(describeTrust(cwd, await trustFolder(shell, cwd)));
  shell.print({ text: lines.join('\n'), data: { created: names(true), kept: names(false), ignored, profile } });
  const edits = profileAdvice(cwd, names(false), profile);
  for (const edit of edits) shell.note(`\n${edit}`);
  for (const { file, text } of files.filter((each) => 'merge' in each && !each.created)) {
    if (!readFileSync(join(cwd, file), 'utf8').includes('szkrabok'))
      shell.note(`\nMerge this into ${file}:\n${text.trim()}`);
  }
  if (missing.length > 0)
    shell.note(`\nSpecs need ${missing.join(' and ')} installed in this project (npm install --save-dev).`);
  const command = missing.includes('szkrabok') ? 'szkrabok' : 'npx szkrabok';
  const who = edits.length > 0 ? 'Once you have set that, agents' : 'Agents';
  shell.note(
    `\n${who} and specs here use the profile "${profile}". Next, log in with \`${command} open ${profile}\`` +
      ` (with no display, \`${command} view ${profile}\`). Then run \`npx playwright test\`.`,
  );
}

export function addInit(program: Command, shell: Shell): void {
  const clients = new Option(
    '--client <names...>',
    'MCP clients to set up (default: claude, and those whose folder is here)',
  );
  program
    .command('init')
    .helpGroup(GROUPS.setup)
    .description(
      'Add a config, a first spec and MCP client settings to this folder, and trust it. Overwrites nothing. The configs name one profile: that of --profile, or else the one you used last, or else "work".',
    )
    .summary('Add a config, a first spec and MCP client settings to this folder.')
    .addOption(clients.choices(Object.keys(CLIENTS)))
    .addHelpText(
      'after',
      examples('szkrabok init', 'szkrabok init --profile shop', 'szkrabok init --client cursor vscode'),
    )
    .action(({ client }: { client?: string[] }) => init(shell, client));
}

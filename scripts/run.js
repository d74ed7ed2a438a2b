// The start of `npm run build`, `start`, `test` and `prepare`. It is JavaScript because it runs before anything is
// installed. Whatever it says goes to stderr: stdout belongs to the command, or to `npm pack`.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = join(import.meta.dirname, '..');
/** @param {string} path */
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');
const manifest = JSON.parse(read('package.json'));

// What `npm install -g`, `npx` and `npm pack` were told reaches us as variables, and is not meant for our own install.
const INHERITED =
  /^(NODE_ENV|npm_config_(global|location|(local_|global_)?prefix|package|call|dry_run|json|omit|include|production|workspaces?|install_links|package_lock|force))$/i;

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} name
 * @param {string[]} [args]
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
function script(name, args = [], options) {
  run(process.execPath, ['--import', 'tsx', `scripts/${name}.ts`, ...args], options);
}

function installDependencies() {
  // pnpm keeps a copy of the lockfile that it last installed.
  if (read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml').replaceAll('\r\n', '\n')) return;
  console.error(`Installing the dependencies into node_modules with ${manifest.packageManager}`);
  // pnpm would warn that it cannot link our own bins for automation/, which are not built yet.
  const flags = ['--ignore-scripts', '--loglevel=error', '--config.confirmModulesPurge=false'];
  run('npx', ['--yes', manifest.packageManager, 'install', ...flags], {
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
    shell: process.platform === 'win32',
  });
}

async function start() {
  script('build');
  script('set-up');
  // npm signals only the shell that it started us from, which would leave `open` running with no one to stop it.
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
  const cli = join(root, manifest.bin.szkrabok);
  process.chdir(process.env.INIT_CWD ?? root);
  process.argv.splice(1, 2, cli);
  await import(pathToFileURL(cli).href);
}

const [task, ...args] = process.argv.slice(2);
// pnpm also runs `prepare` after it has installed or added something in a checkout, where nothing is packed.
const { npm_config_user_agent: agent = '', npm_command: command = '' } = process.env;
if (task === 'prepare' && agent.startsWith('pnpm') && !/^(run|pack|publish)/.test(command)) process.exit();

installDependencies();
if (task === 'start') await start();
else script('build');
if (task === 'prepare') script('declarations');
if (task === 'test') {
  script('set-up', ['--tests', ...(args.includes('--long') ? ['--long'] : [])]);
  script('test', args, { stdio: 'inherit' });
}

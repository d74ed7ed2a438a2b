import { execFileSync, spawnSync } from 'node:child_process';

if (process.platform !== 'linux') {
  console.error('The benchmark reads memory and CPU time from /proc, so it runs on Linux only.');
  process.exit(2);
}

const cwd = import.meta.dirname;
if (spawnSync('npm', ['ls', '--prefix', cwd], { cwd }).status !== 0) {
  console.error('Installing the pinned peers into bench/node_modules.');
  const flags = [
    '--prefix',
    cwd,
    '--no-package-lock',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  execFileSync('npm', ['install', ...flags], { cwd, stdio: ['ignore', process.stderr, process.stderr] });
}

await import('./main.ts');

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { CLI, createSandbox } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';

export const strictPage = (title) => (_, response) => {
  response.writeHead(200, {
    'content-type': 'text/html',
    'content-security-policy':
      "default-src 'none'; connect-src 'self'; img-src data:; require-trusted-types-for 'script'",
  });
  response.end(`<!doctype html><link rel="icon" href="data:,"><title>${title}</title><h1>${title}</h1><h2>Part</h2>`);
};

/** A fresh folder under `parent` that holds the given files. */
export function createProject(parent, files = {}) {
  const folder = mkdtempSync(join(parent, 'project-'));
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { folder, write };
}

/** A browser opened through the CLI on a page with a strict CSP, and ways to run more commands against it. */
export async function openWorkshop() {
  const sandbox = createSandbox();
  const site = await startSite({ '/': strictPage('First'), '/second': strictPage('Second') });
  const cli = async (...args) =>
    (await promisify(execFile)(process.execPath, [CLI, ...args], { env: sandbox.env, cwd: sandbox.cwd })).stdout.trim();
  await cli('open', '--detach', '--url', site.url('/'));

  return {
    sandbox,
    site,
    cli,
    start(args, cwd = sandbox.cwd) {
      const child = spawn(process.execPath, [CLI, ...args], { env: sandbox.env, cwd });
      const running = { child, stdout: '', stderr: '', exited: once(child, 'close').then(([code]) => code) };
      for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (running[name] += text));
      onTestFinished(async () => {
        child.kill();
        await running.exited;
      });
      return running;
    },
    async close() {
      await cli('close');
      site.close();
      sandbox.remove();
    },
  };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, vi } from 'vitest';
import { CLI, createSandbox } from '../support/sandbox.ts';
import type { Route } from '../support/site.ts';

/** A page under the strictest policy, which reports each violation to the site. */
export const STRICT_PAGE: Route = (_request, response) => {
  response.writeHead(200, {
    'content-type': 'text/html',
    'content-security-policy':
      "default-src 'none'; require-trusted-types-for 'script'; trusted-types 'none'; report-uri /report",
  });
  response.end('<!doctype html><title>Strict</title><div id="one">old</div><div id="two"></div>');
};

/** The szkrabok command in a sandbox of its own. */
export function createShell() {
  const sandbox = createSandbox();
  const running = new Set<() => Promise<unknown>>();

  function start(...args: string[]) {
    const child = spawn(process.execPath, [CLI, ...args], {
      cwd: sandbox.cwd,
      env: sandbox.env,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) child[stream].on('data', (text) => (output[stream] += text));
    const ended = once(child, 'close').then(([code]) => (running.delete(stop), { code, ...output }));
    const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), ended);
    running.add(stop);
    return { output, ended, stop };
  }

  const attempt = (...args: string[]) => start(...args).ended;
  return {
    ...sandbox,
    start,
    attempt,
    /** Its output, if it succeeds. */
    async run(...args: string[]) {
      const { code, stdout, stderr } = await attempt(...args);
      expect(code, stderr).toBe(0);
      return stdout.trimEnd();
    },
    async nrepl(...args: string[]) {
      const server = start('nrepl', ...args);
      await vi.waitFor(() => expect(server.output.stdout, server.output.stderr).toContain('\n'), 50_000);
      return { ...server, port: Number(/port (\d+)/.exec(server.output.stdout)?.[1]) };
    },
    async dispose() {
      await Promise.all([...running].map((stop) => stop()));
      await attempt('close');
      sandbox.remove();
    },
  };
}

export type Shell = ReturnType<typeof createShell>;

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import {
  type Client,
  type CodeRunner,
  type Failure,
  type Result,
  type SharedBrowser,
  targetIdOf,
} from '@szkrabok/driver';
import { distFile, SzkrabokError } from '@szkrabok/runtime/admin';

export interface CodeRequest {
  cdpEndpoint: string;
  targetId: string;
  code: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeout?: number;
}

export type CodeReply = { result: Result } | Failure;

interface CodeProcess {
  child: ChildProcess;
  browser: SharedBrowser;
  onOutput?: (text: string) => void;
  lastId: number;
}

const processes = new WeakMap<Client, CodeProcess>();

/** One process for each client, so that the routes and listeners that its code sets up last until the client leaves. */
function processFor(client: Client, browser: SharedBrowser, env: NodeJS.ProcessEnv): CodeProcess {
  const known = processes.get(client);
  if (known?.browser === browser && known.child.connected && !known.child.killed) return known;
  known?.child.kill('SIGKILL');
  // Resolved here, so that a file which an upgrade has removed is reported as that, and not as the code's failure.
  const program = createRequire(import.meta.url).resolve(distFile('run-code.js'));
  const child = spawn(process.execPath, [program], {
    env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
    windowsHide: true,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const started: CodeProcess = { child, browser, lastId: 0 };
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => started.onOutput?.(String(text)));
  const kill = (): void => void child.kill('SIGKILL');
  const forget = client.onLeave(browser.profile, kill);
  process.once('exit', kill);
  child.on('error', kill).once('exit', () => (forget(), process.off('exit', kill)));
  processes.set(client, started);
  return started;
}

/** Runs a client's code in a process of its own, where nothing that it does to Node can reach another client. */
export const runCodeElsewhere: CodeRunner = async ({ client, browser, page, call }, code) => {
  const { cwd, env, signal, settings } = call;
  const targetId = await targetIdOf(page);
  const running = processFor(client, browser, env);
  const { child } = running;
  const id = ++running.lastId;
  running.onOutput = (text) => call.options.onOutput?.(browser.masker.text(text));
  const timeout = settings.presets[browser.preset]?.timeout;
  const request: CodeRequest = { cdpEndpoint: browser.cdpEndpoint, targetId, code, cwd, env, timeout };

  const done = new AbortController();
  // Only killing the process stops an endless loop.
  signal.addEventListener('abort', () => child.kill('SIGKILL'), { signal: done.signal });
  try {
    const reply = await new Promise<CodeReply>((resolve, reject) => {
      const hear = (message: CodeReply & { id: number }): void => void (message.id === id && resolve(message));
      child.on('message', hear).send({ ...request, id });
      done.signal.addEventListener('abort', () => child.off('message', hear));
      const ended = ([status]: unknown[]): void =>
        reject(
          new SzkrabokError('code_failed', `The code ended its process (exit code ${status}) before it gave a value.`),
        );
      once(child, 'exit', { signal: done.signal }).then(ended, reject);
    });
    if ('error' in reply) throw new SzkrabokError(reply.error.code, reply.error.message);
    return reply.result;
  } finally {
    done.abort();
  }
};

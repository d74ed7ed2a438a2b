// The process in which one client's `browser_run_code` runs. It lasts as long as its channel to the keeper.
import { runCodeHere } from '@szkrabok/devtools';
import { explainError, targetIdOf } from '@szkrabok/driver';
import type { Connection } from '@szkrabok/runtime';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { connectWith } from '@szkrabok/runtime/owner';
import type { CodeReply, CodeRequest } from './code-runner.ts';

let connection: Promise<Connection> | undefined;

async function run({ cdpEndpoint, targetId, code, cwd, env, timeout }: CodeRequest): Promise<CodeReply> {
  // Each command of a shell may come from another folder and environment.
  process.chdir(cwd);
  // Changed in place: on Windows only the real `process.env` ignores the case of names.
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, env);
  const { context } = await (connection ??= connectWith(cdpEndpoint, { downloads: true }));
  if (timeout !== undefined) context.setDefaultTimeout(timeout);
  for (let tries = 0; tries < 50; tries++) {
    for (const page of context.pages()) {
      // A closing page has no target id, and is skipped.
      if ((await targetIdOf(page).catch(() => '')) === targetId) return { result: await runCodeHere(page, code) };
    }
    // A tab that has only just opened takes a moment to show on this connection.
    await new Promise((later) => setTimeout(later, 100));
  }
  throw new SzkrabokError('hung', 'The page does not answer. Try again if it is only busy; nav_goto gets out of it.');
}

process.on('disconnect', () => process.exit());
// Print stray errors from the code instead of exiting, which would lose its routes and listeners.
for (const event of ['unhandledRejection', 'uncaughtException'])
  process.on(event, (error) => console.error(`${event}:`, error));
process.on('message', (request: CodeRequest & { id: number }) => {
  void run(request)
    .catch((thrown: unknown) => {
      const { code, message } = explainError(thrown);
      return { error: { code, message } };
    })
    // Reply on a later tick, so that the code's output arrives before its value.
    .then((reply) => setTimeout(() => process.send?.({ ...reply, id: request.id })));
});

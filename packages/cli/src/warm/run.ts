import type { ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import type { Outcome } from '@szkrabok/driver';
import { profilePaths } from '@szkrabok/runtime/admin';
import { addDerivedCommands } from '../derived/command.ts';
import { Invocation } from '../invocation.ts';
import type { Keeper } from '../keeper/keeper.ts';
import { clientName } from '../last-opened.ts';
import { createProgram } from '../program.ts';
import type { Forwarded, Frame } from './forward.ts';

class NotHere extends Error {}

class ForwardedInvocation extends Invocation {
  started = false;
  elsewhere?: string;
  readonly #keeper: Keeper;
  readonly #response: ServerResponse;
  readonly #hungUp = new AbortController();

  constructor(keeper: Keeper, { cwd, env }: Forwarded, response: ServerResponse) {
    super(cwd, env);
    this.#keeper = keeper;
    this.#response = response;
    response.once('close', () => response.writableEnded || this.#hungUp.abort());
  }

  write(stream: 'stdout' | 'stderr', text: string): void {
    this.#response.write(`${JSON.stringify({ [stream]: text })}\n`);
  }

  /** Only the caller can read its stdin, or a name such as /dev/fd/63. */
  readInput(): Promise<string> {
    return Promise.reject(new NotHere());
  }

  protected async send(operation: string, args: Record<string, unknown>): Promise<Outcome> {
    const { options, holding } = this.#keeper;
    const profile = await this.profile();
    if (profile !== options.profile) this.elsewhere = profilePaths(profile).socket;
    // --remote may be left out for as long as that browser is held.
    const remote = this.options.remote ?? (holding.session && options.remote);
    if (this.elsewhere || remote !== options.remote) throw new NotHere();
    // A caller that has stopped waiting runs the command anew, so act only once it has been told.
    await promisify((done: (error?: Error | null) => void) => this.#response.write('{"started":true}\n', done))();
    this.started = true;
    return holding.driver.client(clientName(this.env)).call(operation, args, {
      ...this.caller,
      shell: true,
      signal: this.#hungUp.signal,
      onProgress: (message) => this.note(message),
    });
  }
}

/**
 * The keeper's half of the warm path, which gives the last frame. Whatever stops a command before it reaches the browser
 * (help, a mistake, a flag of a hand-written command) sends it back, and the cold path deals with it.
 */
export async function runForwarded(keeper: Keeper, request: Forwarded, response: ServerResponse): Promise<Frame> {
  if (request.build !== keeper.options.build) return {};
  const invocation = new ForwardedInvocation(keeper, request, response);
  const program = createProgram(invocation).configureOutput({ writeOut: () => {}, writeErr: () => {} });
  addDerivedCommands(program, invocation, request.argv);
  try {
    await program.parseAsync(request.argv, { from: 'user' });
  } catch (error) {
    if (invocation.started) invocation.fail(error);
  }
  if (invocation.started) keeper.holding.noteTabOf(clientName(invocation.env));
  return invocation.started ? { exit: invocation.exitCode } : { elsewhere: invocation.elsewhere };
}

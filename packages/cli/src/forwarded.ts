import type { Outcome } from '@szkrabok/driver';
import type { Keeper } from '@szkrabok/keeper/server';
import { keeperSocket } from '@szkrabok/runtime/admin';
import { addDerivedCommands } from './derived/command.ts';
import { Invocation } from './invocation.ts';
import { clientName } from './last-opened.ts';
import { createProgram } from './program.ts';
import type { Forwarded, Frame } from './warm/forward.ts';

class NotHere extends Error {}

class ForwardedInvocation extends Invocation {
  started = false;
  elsewhere?: string;

  constructor(
    private readonly keeper: Keeper,
    { cwd, env }: Forwarded,
    private readonly signal: AbortSignal,
    private readonly emit: (frame: Frame) => void,
  ) {
    super(cwd, env);
  }

  write(stream: 'stdout' | 'stderr', text: string): void {
    this.emit({ [stream]: text });
  }

  /** Only the caller can read its stdin, or a name such as /dev/fd/63. */
  readInput(): Promise<string> {
    return Promise.reject(new NotHere());
  }

  protected async send(operation: string, args: Record<string, unknown>): Promise<Outcome> {
    const keeper = this.keeper;
    const profile = await this.profile();
    if (profile.normalize() !== keeper.profile) this.elsewhere = keeperSocket(profile, keeper.build);
    if (this.elsewhere || keeper.isEnding) throw new NotHere();
    // A caller that timed out reruns the command itself. Writing to its socket reveals whether it has disconnected.
    this.emit({ started: true });
    await new Promise((next) => setImmediate(() => setImmediate(next)));
    if (this.signal.aborted) throw new NotHere();
    this.started = true;
    return keeper.shells.call(clientName(this.env), operation, args, {
      ...this.caller,
      signal: this.signal,
      onProgress: (message) => this.note(message),
      onOutput: (text) => this.write('stderr', text),
    });
  }
}

/**
 * Runs a forwarded command line in the keeper, and returns the last frame. If the command stops before it reaches the browser
 * (help, a usage error, a hand-written command's flag), the caller runs it in its own process instead.
 */
export async function runForwarded(
  keeper: Keeper,
  request: Forwarded,
  signal: AbortSignal,
  emit: (frame: Frame) => void,
): Promise<Frame> {
  const invocation = new ForwardedInvocation(keeper, request, signal, emit);
  const program = createProgram(invocation).configureOutput({ writeOut: () => {}, writeErr: () => {} });
  addDerivedCommands(program, invocation, request.argv);
  try {
    await program.parseAsync(request.argv, { from: 'user' });
  } catch (error) {
    if (invocation.started) invocation.fail(error);
  }

  return invocation.started ? { exit: invocation.exitCode } : { elsewhere: invocation.elsewhere };
}

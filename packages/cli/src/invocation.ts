import { resolve } from 'node:path';
import type { Outcome, Result } from '@szkrabok/driver';
import type { Caller } from '@szkrabok/keeper';
import {
  copyEnvironment,
  defaultProfile,
  describeError,
  loadSettings,
  type Settings,
  SzkrabokError,
} from '@szkrabok/runtime/admin';
import { exitCodeOf } from './exit-codes.ts';
import { lastOpened } from './last-opened.ts';

export interface GlobalOptions {
  profile?: string;
  tab?: string;
  json?: boolean;
  config?: string;
  remote?: string;
}

type Data = Record<string, unknown>;

export interface Sending {
  signal?: AbortSignal;
  /** Gets each message of progress, which is otherwise a line on stderr. */
  onProgress?: (message: string) => void;
}

/** One command line being run: in its own process (`Shell`), or in the keeper that it was forwarded to. */
export abstract class Invocation {
  options: GlobalOptions = {};
  exitCode = 0;
  readonly env: NodeJS.ProcessEnv;
  #settings?: Settings;
  #profile?: Promise<string>;

  constructor(
    readonly cwd: string,
    variables: NodeJS.ProcessEnv,
  ) {
    const env = copyEnvironment(variables);
    // eslint-disable-next-line no-restricted-syntax -- passed on, not used: a keeper works in another folder than its caller
    this.env = env.SZKRABOK_HOME ? { ...env, SZKRABOK_HOME: resolve(cwd, env.SZKRABOK_HOME) } : env;
  }

  abstract write(stream: 'stdout' | 'stderr', text: string): void;
  /** The text of a file that the command line names, or of stdin for `-`. */
  abstract readInput(file: string): Promise<string>;
  protected abstract send(operation: string, args: Data, sending: Sending): Promise<Outcome>;

  /** The folder, environment and options that are sent with each call. */
  get caller(): Caller {
    const { config, remote } = this.options;
    return { cwd: this.cwd, env: this.env, config: config && resolve(this.cwd, config), remote };
  }

  settings(): Settings {
    return (this.#settings ??= loadSettings(this.caller));
  }

  /** Sets the profile from a positional argument. Throws if --profile names another. */
  chooseProfile(name: string | undefined): void {
    const { profile = name } = this.options;
    if (name !== undefined && name !== profile) {
      throw new SzkrabokError('usage', `Two profiles are named, "${name}" and "${profile}". Name one.`);
    }
    this.options.profile = profile;
  }

  /** The profile named, else the one this client opened last, else the runtime's default. */
  profile(): Promise<string> {
    // Read even when a profile is named, so that an unreadable record stops the command before it acts.
    return (this.#profile ??= lastOpened(this.env).then(
      (last) => this.options.profile ?? last ?? defaultProfile(this.settings()),
    ));
  }

  /** Runs an operation in the profile's keeper, as the CLI's client. Throws its error, with any `data` on it. */
  async call(operation: string, args: Data = {}, sending: Sending = {}): Promise<Result> {
    const outcome = await this.send(operation, args, sending);
    if (!('error' in outcome)) return outcome;
    throw Object.assign(new SzkrabokError(outcome.error.code, outcome.error.message), { data: outcome.data });
  }

  /** Writes a result to stdout: `text`, or `data` under --json. */
  print({ text, data }: { text: string; data: unknown }): void {
    if (this.options.json) this.write('stdout', `${JSON.stringify(data)}\n`);
    else if (text) this.write('stdout', text.endsWith('\n') ? text : `${text}\n`);
  }

  note(text: string): void {
    this.write('stderr', `${text}\n`);
  }

  fail(thrown: unknown): void {
    const error = describeError(thrown);
    this.print({ text: '', data: { error, data: (thrown as { data?: Data } | undefined)?.data } });
    this.note(`szkrabok: ${error.message}`);
    this.exitCode = exitCodeOf(error.code);
  }
}

import { type Driver, type StateSnapshot } from '@szkrabok/driver';
import { createDriver, operations } from '@szkrabok/operations';
import type { Backend } from '../protocol.ts';
import { selectOperations } from '../selection.ts';
import { RemoteClient, type RemoteOptions } from './remote-client.ts';

/**
 * A driver whose clients' calls run in the profiles' keepers. It loads no Playwright and holds no page.
 * @example await new RemoteDriver({}).client('me').call('nav_goto', { url: 'https://example.com' }, {});
 */
export class RemoteDriver implements Backend {
  readonly options: Driver['options'];
  /** For the operations that need no browser. It never opens one. */
  readonly #local: Driver;
  readonly #remoteOptions: RemoteOptions;
  readonly #clients = new Map<string, RemoteClient>();
  readonly #leaving = new Set<Promise<void>>();

  constructor(options: RemoteOptions & { profile?: string }) {
    const { tools, config, profile } = options;
    this.#remoteOptions = options;
    this.#local = createDriver({ ...selectOperations(operations, tools), config, profile });
    this.options = this.#local.options;
  }

  has(operation: string): boolean {
    return this.#local.has(operation);
  }

  client(name: string): ReturnType<Backend['client']> {
    const client = this.#clients.get(name) ?? new RemoteClient(this.#local.client(name), this.#remoteOptions);
    this.#clients.set(name, client);
    return {
      call: (...call) => client.call(...call),
      release: () => void this.#release(name).catch((error: Error) => console.error(`szkrabok: ${error.message}`)),
    };
  }

  #release(name: string): Promise<void> {
    const leaving = this.#clients.get(name)?.leave() ?? Promise.resolve();
    this.#clients.delete(name);
    this.#leaving.add(leaving);
    return leaving.finally(() => this.#leaving.delete(leaving));
  }

  async stateSnapshot(): Promise<StateSnapshot> {
    const states = await Promise.all([...this.#clients.values()].flatMap((client) => client.states()));
    const byName = new Map(states.flatMap(({ profiles }) => profiles).map((profile) => [profile.name, profile]));
    return { profiles: [...byName.values()] };
  }

  /** Resolves once every browser that only these clients held has saved its logins and ended. */
  async close(): Promise<void> {
    await Promise.all([...this.#leaving, ...[...this.#clients.keys()].map((name) => this.#release(name))]);
  }
}

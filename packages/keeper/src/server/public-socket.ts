import type { RequestListener } from 'node:http';
import { takePublicSocket } from '@szkrabok/runtime/admin';
import type { Backend } from '../protocol.ts';
import type { Keeper } from './keeper.ts';

/** A caller's whole environment comes in one header. */
const MAX_HEADER_BYTES = 4 * 1024 * 1024;

/** The profile's `/browser` socket, whose callers are shells. */
export class PublicSocket {
  #serving: Promise<boolean> = Promise.resolve(false);

  constructor(private readonly keeper: Keeper) {}

  /** Resolves once the socket is served, by this keeper or by the keeper of another build. */
  async serve(): Promise<void> {
    const listen = (): Promise<boolean> => this.#listen();
    await (this.#serving = this.#serving.then((serving) => serving || listen(), listen));
  }

  async #listen(): Promise<boolean> {
    const [{ createServer }, { createBrowserHandler }] = await Promise.all([
      import('node:http'),
      import('../http/handler.ts'),
    ]);
    const { driver, shells, profile } = this.keeper;
    const backend: Backend = {
      options: driver.options,
      has: (operation) => driver.has(operation),
      stateSnapshot: () => driver.stateSnapshot(),
      client: (name) => ({
        call: (...call) => shells.call(name, ...call),
        release: () => driver.client(name).release(),
      }),
    };
    const handler = createBrowserHandler(backend, { shell: true });
    const serve: RequestListener = (request, response) => {
      response.once('close', this.keeper.keepAlive());
      void handler(request, response);
    };
    const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, serve);
    const taken = await takePublicSocket(profile, server);
    if (taken) this.keeper.onEnd(() => server.close());
    return taken;
  }
}

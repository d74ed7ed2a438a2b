import { bestEffort, type Cdp } from './client.ts';
import { type Message, passThrough, type Wire } from './wire.ts';

interface Override {
  client: Wire;
  method: 'Browser.setPermission' | 'Browser.grantPermissions';
  params: { browserContextId?: string; setting?: string };
}

/**
 * Keeps each client's permission overrides apart. Chromium has one set for all clients, and drops it when any client resets it or
 * disconnects. So all overrides go through the owner's connection, and are reapplied after a reset.
 */
export class SharedPermissions {
  /** Oldest first. */
  readonly #overrides = new Set<Override>();

  constructor(private readonly cdp: Cdp) {}

  /** The wire of one client. Its overrides end when it resets them or disconnects. */
  wrap(browser: Wire): Wire {
    const client = passThrough(browser, (message) => {
      const { id, sessionId } = message;
      const handling = this.#handle(client, message);
      if (!handling) return browser.send(message);
      void handling.then(
        () => client.onmessage?.({ id, sessionId, result: {} }),
        ({ message }: Error) => client.onmessage?.({ id, sessionId, error: { code: -32000, message } }),
      );
    });
    browser.onclose = () => {
      this.#withdraw((override) => override.client === client).catch(bestEffort);
      client.onclose?.();
    };
    return client;
  }

  #handle(client: Wire, { method, params: given = {} }: Message): Promise<unknown> | undefined {
    const params = given as Override['params'];
    if (method === 'Browser.setPermission' || method === 'Browser.grantPermissions')
      return this.#add({ client, method, params });
    if (method !== 'Browser.resetPermissions') return undefined;
    return this.#withdraw((each) => each.client === client && each.params.browserContextId === params.browserContextId);
  }

  async #send(override: Override): Promise<void> {
    await this.cdp.send(override.method, override.params as never).catch((error: Error) => {
      this.#overrides.delete(override);
      throw error;
    });
  }

  async #add(override: Override): Promise<void> {
    // `grantPermissions` denies every permission that it does not name.
    const denied = [...this.#overrides].filter(
      ({ client, params }) =>
        override.method === 'Browser.grantPermissions' && client !== override.client && params.setting === 'granted',
    );
    this.#overrides.add(override);
    await Promise.all([this.#send(override), Promise.allSettled(denied.map((each) => this.#send(each)))]);
  }

  async #withdraw(which: (override: Override) => boolean): Promise<void> {
    const withdrawn = [...this.#overrides].filter(which);
    if (withdrawn.length === 0) return;
    for (const override of withdrawn) this.#overrides.delete(override);
    const contexts = new Set(withdrawn.map(({ params }) => params.browserContextId));
    // A command fails only if its context has gone, and the overrides with it.
    await Promise.allSettled([
      ...[...contexts].map((browserContextId) => this.cdp.send('Browser.resetPermissions', { browserContextId })),
      ...[...this.#overrides].map((override) => this.#send(override)),
    ]);
  }
}

import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { createBrowserHandler } from '@szkrabok/driver';
import { describeError } from '../exit-codes.ts';
import type { Forwarded } from '../warm/forward.ts';
import { runForwarded } from '../warm/run.ts';
import type { Keeper } from './keeper.ts';
import type { Hello, ListedTab, Opened, OpenRequest, TabsRequest } from './protocol.ts';

/** Gives the answer, or nothing if it has taken the response for itself. */
type Route = (keeper: Keeper, body: unknown, response: ServerResponse) => Promise<object | undefined>;

const routes: Record<string, Route> = {
  async hello({ options, holding, vacant }): Promise<Hello> {
    return { ...options, tender: holding.tender, pid: process.pid, vacant };
  },
  async open({ holding, socket }, body): Promise<Opened> {
    const { client, caller, tend } = body as OpenRequest;
    const session = await holding.driver.client(client).run((call) => call.session(), caller);
    if (tend) holding.tender = caller;
    const { profile, preset, printableEndpoint: cdpEndpoint, headless } = session;
    return { profile, preset, cdpEndpoint, headless, socket, pid: process.pid };
  },
  // Unlike nav_tabs, this opens no browser and leaves the client's notices for its next command.
  async tabs({ holding: { driver, session } }, body): Promise<{ tabs: ListedTab[] }> {
    if (!session) return { tabs: [] };
    const { client, tab } = body as TabsRequest;
    const current = tab === undefined ? driver.client(client).currentTab(session) : await session.findTab(tab);
    const tabs = session.tabs().map(async (each) => ({ ...(await each.summary()), current: each === current }));
    return driver.masker.data({ tabs: await Promise.all(tabs) });
  },
  async run(keeper, body, response) {
    return runForwarded(keeper, body as Forwarded, response);
  },
  async yield(keeper) {
    keeper.yield();
    return {};
  },
  async standby(keeper, _, response) {
    keeper.standbys.track(response);
    return undefined;
  },
  async close(keeper) {
    await keeper.stop({ everyKeeper: true });
    if (keeper.failure) throw keeper.failure;
    return {};
  },
};

export function createRoutes(keeper: Keeper): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const browser = createBrowserHandler(keeper.holding.driver, { shell: true });
  return async (request, response) => {
    const route = routes[/^\/keeper\/([a-z]+)$/.exec(request.url ?? '')?.[1] ?? ''];
    if (!route) {
      await browser(request, response);
      const client = request.headers['szkrabok-client'];
      if (typeof client === 'string') keeper.holding.noteTabOf(client);
      return;
    }
    const answer = await json(request)
      .then((body) => route(keeper, body, response))
      .catch((error: unknown) => ({ error: describeError(error) }));
    if (answer) response.end(`${JSON.stringify(answer)}\n`);
  };
}

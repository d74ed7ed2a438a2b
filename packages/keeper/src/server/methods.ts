import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import type { CallOptions, Client } from '@szkrabok/driver';
import type { LaunchOptions } from '@szkrabok/runtime';
import { type Handler, profilePaths, serveConnection, SzkrabokError } from '@szkrabok/runtime/admin';
import { viewOf } from '@szkrabok/view';
import type * as Protocol from '../protocol.ts';
import { selectOperations } from '../selection.ts';
import type { Keeper } from './keeper.ts';
import { recordMethods } from './record.ts';

const reporting = (signal: AbortSignal, emit: (event: Protocol.CallEvent) => void): CallOptions => ({
  signal,
  onProgress: (progress) => emit({ progress }),
  onOutput: (output) => emit({ output }),
});

/** The methods for an MCP client. `onGone` registers a callback for the end of its connection. */
function agentMethods(keeper: Keeper, onGone: (release: () => void) => void): Record<string, Handler> {
  const { driver, profile } = keeper;
  let agent: { client: Client; caller: Protocol.Caller } | undefined;
  return {
    join({ caller, tools, bookmark, history }: Protocol.JoinRequest) {
      const client = driver.restrictedTo(selectOperations(driver.options.operations, tools)).client(randomUUID());
      client.resume(profile, bookmark);
      if (history) client.history?.restore(history);
      for (const [password] of history?.secrets ?? []) driver.masker.add(password);
      agent = { client, caller };
      onGone(() => client.release());
    },
    async call(
      { operation, args, cwd, roots, title, closesTabs }: Protocol.CallRequest,
      signal,
      emit,
    ): Promise<Protocol.CallReply> {
      if (!agent) throw new SzkrabokError('usage', 'A connection has to join before it calls.');
      const { client, caller } = agent;
      const outcome = await client.call(operation, args, {
        ...caller,
        cwd: cwd ?? caller.cwd,
        roots,
        title,
        closesTabs,
        ...reporting(signal, emit),
      });
      const profiles = [...client.profiles];
      const history = profiles.length === 0 ? client.history?.save() : undefined;
      return { outcome, profiles, current: client.profile, bookmark: client.bookmark(profile), history };
    },
    hasRef: ({ target }: { target: string }) => agent?.client.refs.find(target) !== undefined,
    state: () => driver.stateSnapshot(),
  };
}

function shellMethods(keeper: Keeper, gone: AbortSignal): Record<string, Handler> {
  const { driver, profile, shells } = keeper;
  return {
    command: ({ client, caller, operation, args }: Protocol.CommandRequest, signal, emit) =>
      shells.call(client, operation, args, { ...caller, ...reporting(signal, emit) }),
    async open(request: Protocol.OpenRequest): Promise<Protocol.OpenReply> {
      const { preset, cdpEndpoint, headless } = await shells.open(request);
      await keeper.publicSocket.serve();
      return { profile, preset, cdpEndpoint, headless, socket: profilePaths(profile).socket, pid: process.pid };
    },
    stay: (caller: Protocol.Caller, _, emit) => shells.stay(caller, gone, emit),
    async tabs({ client, tab }: Protocol.TabsRequest): Promise<Protocol.ListedTab[]> {
      const { browser } = keeper;
      if (!browser) return [];
      const current = tab === undefined ? driver.client(client).currentTab(browser) : await browser.findTab(tab);
      const tabs = browser.tabs().map(async (each) => ({ ...(await each.summary()), current: each === current }));
      return driver.masker.data(await Promise.all(tabs));
    },
    close: () => shells.close(),
  };
}

function viewMethods({ driver, profile, shells }: Keeper, gone: AbortSignal): Record<string, Handler> {
  return {
    async view({ caller, access }: Protocol.ViewRequest): Promise<Protocol.ViewReply> {
      const open = (): Promise<void> => shells.holdOpen(caller, gone);
      await open();
      return (await viewOf(driver, profile)).serve(access, open, gone);
    },
    /** Called by another profile's live view, which shows this profile too. */
    viewAccess: async () => (await viewOf(driver, profile)).standing(),
    viewWaits: async () => (await viewOf(driver, profile)).view.waitsForPerson,
  };
}

/** Serves one connection, and releases all its holds when the client leaves or disconnects. */
export function serveClient(keeper: Keeper, socket: Socket, moreMethods: Record<string, Handler>): void {
  const gone = new AbortController();
  const onGone = (release: () => void): void => gone.signal.addEventListener('abort', release);
  const letEnd = keeper.keepAlive();
  socket.once('close', () => (gone.abort(), letEnd()));
  serveConnection(socket, {
    ...moreMethods,
    ...agentMethods(keeper, onGone),
    ...shellMethods(keeper, gone.signal),
    ...viewMethods(keeper, gone.signal),
    ...recordMethods(keeper, gone.signal),
    hello: () => (keeper.isEnding ? new Promise(() => {}) : { pid: process.pid }),
    async launch(options: LaunchOptions) {
      onGone(keeper.hold());
      const { launched, started } = await keeper.launch(options);
      return { owner: started, notices: started ? launched.notices.splice(0) : [] };
    },
    async leave() {
      gone.abort();
      await keeper.browser?.ready;
      // Tidy while this connection keeps the keeper alive, so that a failure to save logins is reported to this client.
      await keeper.tidy();
      letEnd();
      return { ending: await keeper.tidy() };
    },
  });
}

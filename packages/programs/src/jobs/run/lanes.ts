/** A lane is a client with one tab, which runs rows one after another. */
import { randomUUID } from 'node:crypto';
import { Call, type Operation, unlessGone } from '@szkrabok/driver';

export interface Lane extends AsyncDisposable {
  call: Call;
}

/** Someone else may have written the job, so it has an agent's access to files even when it is run from a shell. */
const optionsOf = ({ options }: Call): Call['options'] => ({
  ...options,
  shell: false,
  signal: undefined,
  onProgress: undefined,
});

/** The caller's own tab. */
export const ownLane = (caller: Call, profile: string): Lane => ({
  call: new Call(caller.client, { profile }, optionsOf(caller)),
  [Symbol.asyncDispose]: async () => undefined,
});

/** With no history, its actions are spared naming their elements. Its tab is closed at the end, unless the caller has been given it. */
export function newLane(caller: Call, profile: string, keepsHistory: boolean): Lane {
  const { driver, title } = caller.client;
  const kept = (all: Operation[] = []): Operation[] => all.filter(({ readsHistory }) => keepsHistory || !readsHistory);
  const tools = { operations: kept(driver.options.operations), reachable: kept(driver.options.reachable) };
  const client = Object.assign(driver.restrictedTo(tools).client(randomUUID()), { title });
  return {
    call: new Call(client, { profile }, optionsOf(caller)),
    async [Symbol.asyncDispose]() {
      const tabs = client.tabs.filter((tab) => !caller.client.tabs.includes(tab) && tab.browser.tabs().length > 1);
      client.release();
      await Promise.all(tabs.map((tab) => tab.close().catch(unlessGone)));
    },
  };
}

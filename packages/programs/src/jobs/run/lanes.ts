/** A lane is a client with one tab, which runs rows one after another. */
import { randomUUID } from 'node:crypto';
import { Call, type Client, logFailure, type Operation, type SharedTab, unlessGone } from '@szkrabok/driver';

export interface Lane extends AsyncDisposable {
  call: Call;
}

type JobRun = Call['options']['jobRun'];

/** Someone else may have written the job, so it has an agent's access to files even when it is run from a shell. */
const optionsOf = ({ options }: Call, jobRun: JobRun): Call['options'] => ({
  ...options,
  jobRun,
  shell: false,
  signal: undefined,
  onProgress: undefined,
});

/** The caller's own tab. */
export const ownLane = (caller: Call, jobRun: JobRun, profile: string): Lane => ({
  call: new Call(caller.client, { profile }, optionsOf(caller, jobRun)),
  [Symbol.asyncDispose]: async () => undefined,
});

/** With no history, its actions are spared naming their elements. Its tab is closed at the end, unless the caller has been given it. */
export function newLane(caller: Call, jobRun: JobRun, profile: string, keepsHistory: boolean): Lane {
  const { driver, title } = caller.client;
  const kept = (all: Operation[] = []): Operation[] => all.filter(({ readsHistory }) => keepsHistory || !readsHistory);
  const tools = { operations: kept(driver.options.operations), reachable: kept(driver.options.reachable) };
  const client = Object.assign(driver.restrictedTo(tools).client(randomUUID()), { title, caller: caller.client });
  return {
    call: new Call(client, { profile }, optionsOf(caller, jobRun)),
    async [Symbol.asyncDispose]() {
      const tabs = client.tabs.filter((tab) => !caller.client.tabs.includes(tab) && tab.browser.tabs().length > 1);
      // The caller may have left meanwhile, and the browser must then close after this.
      const letClose = driver.options.keepOpen?.();
      client.release();
      await Promise.all(tabs.map((tab) => tab.close().catch(unlessGone)));
      letClose?.();
    },
  };
}

const handed = new WeakMap<Client, { tab: SharedTab; url: string }>();

/** Gives the client the tab in which a run has stopped. The last such tab is closed, unless it has been used since. */
export function handOver(tab: SharedTab | undefined, client: Client): void {
  if (!tab || client.tabs.includes(tab)) return;
  const last = handed.get(client);
  client.select(tab);
  handed.set(client, { tab, url: tab.page.url() });
  const isInUse = [...tab.browser.members].some(({ current }) => current === last?.tab);
  if (last && !isInUse && last.tab.page.url() === last.url) last.tab.close().catch(logFailure);
}

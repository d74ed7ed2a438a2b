import type { StateSnapshot } from '@szkrabok/driver';

/** Where a command was typed. */
export interface Caller {
  cwd: string;
  env: NodeJS.ProcessEnv;
  config?: string;
}

/** A keeper is the CLI's long-lived process for one profile. Beside /browser, its socket has the routes /keeper/*. */
export interface KeeperOptions {
  build: string;
  profile: string;
  remote?: string;
  /** The `open` command that asked for this browser, if one did. The browser is then reopened as soon as it is lost. */
  tender?: Caller;
  /** Whether a browser that was killed comes back with its tabs. */
  reopenTabs?: boolean;
}

/** Keepers of different builds meet on `hello`, `tabs`, `yield`, `standby` and `close`, so those may only gain fields. */
export interface Hello extends KeeperOptions {
  pid: number;
  /** It runs in the background with no browser and no other caller, so nothing is lost by ending it. */
  vacant?: boolean;
}

export interface OpenRequest {
  client: string;
  caller: Caller;
  tend?: boolean;
}

export interface Opened {
  profile: string;
  preset: string;
  cdpEndpoint: string;
  headless: boolean;
  socket: string;
  pid: number;
}

export interface TabsRequest {
  client: string;
  /** Mark this tab as current, in place of the client's own. */
  tab?: string;
}

export type ListedTab = StateSnapshot['profiles'][number]['tabs'][number] & { current: boolean };

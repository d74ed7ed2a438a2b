/** The requests that clients send to a keeper. server/methods.ts handles them. */
import type { Bookmark, CallOptions, Operation, Outcome, SavedHistory, StateSnapshot } from '@szkrabok/driver';
import type { Spec } from '@szkrabok/recording';
import type { Access } from '@szkrabok/view';

/** What a transport needs of a driver, whether that is in this process or in the keepers. */
export interface Backend {
  readonly options: { operations: Operation[]; listed?: Operation[] };
  has(operation: string): boolean;
  client(name: string): {
    call(operation: string, args: unknown, options: CallOptions): Promise<Outcome>;
    release(): void;
  };
  stateSnapshot(): Promise<StateSnapshot>;
}

/** Where a call comes from. */
export interface Caller {
  cwd: string;
  env: NodeJS.ProcessEnv;
  config?: string;
  remote?: string;
}

/** `join`: registers the connection as an agent, until the connection ends. */
export interface JoinRequest {
  caller: Caller;
  /** The words of `--tools`. */
  tools?: string[];
  bookmark?: Bookmark;
  history?: SavedHistory;
}

/** `call`: an operation, as the agent that joined. */
export interface CallRequest {
  operation: string;
  args: unknown;
  cwd?: string;
  roots: string[];
  title?: string;
  closesTabs?: boolean;
}

export interface CallReply {
  outcome: Outcome;
  /** The profiles that the agent now holds through this keeper, and the one that it is in. */
  profiles: string[];
  current?: string;
  bookmark?: Bookmark;
  /** Sent once the agent holds no profile here, to be passed to the next keeper that it joins. */
  history?: SavedHistory;
}

export interface CallEvent {
  progress?: string;
  output?: string;
}

/** A shell is identified by its client name, so that its tab and refs last from one command to the next. */
export interface ShellRequest {
  client: string;
  caller: Caller;
}

/** `command`: an operation, as a shell. */
export interface CommandRequest extends ShellRequest {
  operation: string;
  args: unknown;
}

/** `open`: opens the browser for a shell. With `detach`, it is opened again whenever it is lost. */
export interface OpenRequest extends ShellRequest {
  detach?: boolean;
}

export interface OpenReply {
  profile: string;
  preset: string;
  cdpEndpoint: string;
  headless: boolean;
  socket: string;
  pid: number;
}

/** `stay` holds the browser for a command that waits in a terminal, and is answered when the browser is closed. */
export interface StayEvent {
  wasOpen?: boolean;
  /** The endpoint of the browser that replaces a lost one. */
  reopened?: string;
}

/** `tabs`: unlike nav_tabs, it opens no browser and leaves the client's notices for its next command. */
export interface TabsRequest {
  client: string;
  /** Mark this tab as current, in place of the client's own. */
  tab?: string;
}

export type ListedTab = StateSnapshot['profiles'][number]['tabs'][number] & { current: boolean };

/** `view`: opens the browser and serves its live view, both for as long as the connection lasts. */
export interface ViewRequest {
  caller: Caller;
  access: Partial<Access>;
}

export interface ViewReply {
  access: Access;
  address: string;
}

export interface RecordRequest {
  client: string;
  caller: Caller;
  title: string;
  /** Where the command will save the spec. */
  file?: string;
}

export interface RecordEvent {
  /** `view` is the live view's address, for a browser with no window. */
  started?: { view?: string };
  soFar?: Spec;
}

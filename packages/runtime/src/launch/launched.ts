import type { Browser, BrowserContext } from 'playwright-core';

export interface Connection {
  browser: Browser;
  context: BrowserContext;
}

export interface Launched extends Connection {
  /** What `connect()` takes to reach the same browser from another process. */
  cdpEndpoint: string;
  /** Saves the logins and ends the browser if this process owns it; otherwise only detaches. */
  close(): Promise<void>;
  profile: string;
  preset: string;
  headless: boolean;
  /** Whether this process started the browser. */
  owner: boolean;
  /** Whether the browser is one that `remote` names. */
  remote: boolean;
  /** What the user should be told. They go to stderr unless this is read as soon as `launch()` resolves. */
  notices: string[];
  /** 'closed': by `close()`, or the person closed the last window. 'lost': it crashed, or its owner left. */
  closed: Promise<'closed' | 'lost'>;
}

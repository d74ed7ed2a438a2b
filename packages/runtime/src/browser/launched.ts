import type { Browser, BrowserContext } from 'playwright-core';

export interface LaunchOptions {
  /** Default: the configured one, else `default`. */
  profile?: string;
  /** Default: the one that the profile remembers, else `default`. */
  preset?: string;
  /** Default: the configured mode, else headless only when there is no display. */
  headless?: boolean;
  /** False gives a throwaway clone that holds the profile's logins. */
  reuse?: boolean;
  /** A browser that runs elsewhere: `chrome`, a CDP URL, `playwright+ws://…` or `grid+http://…`. */
  remote?: string;
  /** Whether to reopen the tabs of a browser that was lost. Default: only if this process was using that browser. */
  reopenTabs?: boolean;
  /** A config file to use in place of the nearest szkrabok.config.toml. */
  config?: string;
  /** Where the search for that file starts. Default: the working folder. */
  cwd?: string;
  /** Default: `process.env`. */
  env?: Record<string, string | undefined>;
}

export interface Connection {
  browser: Browser;
  context: BrowserContext;
}

export interface Launched extends Connection {
  /** What `connect()` takes to reach the same browser from another process. Whoever has it can use the logins. */
  cdpEndpoint: string;
  /** Saves the logins and lets the browser go. If nothing else holds it, this resolves once it has ended. */
  close(): Promise<void>;
  profile: string;
  preset: string;
  headless: boolean;
  /** Whether the browser was started for this process. */
  owner: boolean;
  /** Whether the browser is one that `remote` names. */
  remote: boolean;
  /** Messages for the user. They go to stderr unless this property is read as soon as `launch()` resolves. */
  notices: string[];
  /** 'closed': by `close()`, or the person closed the last window. 'lost': it crashed, or its keeper did. */
  closed: Promise<'closed' | 'lost'>;
}

import type { CDPSession, Page } from 'playwright-core';
import type { NoticeOptions, Notices } from '../base/notices.ts';
import type { Policy } from '../guards/origins.ts';
import type { Traffic } from '../traffic/traffic.ts';

/** A tab as the parts of a browser see it, such as its downloads and its request gate. */
export interface OpenTab {
  readonly page: Page;
  readonly traffic: Traffic;
  /** The protocol's id. It is known once `cdp` has answered. */
  readonly targetId: string | undefined;
  opener: OpenTab | undefined;
  /** How many actions of clients are under way. */
  readonly actions: number;
  user: TabUser | undefined;
  readonly policy: Policy | undefined;
  readonly isPersons: boolean;
  readonly isBlank: boolean;
  readonly lastUsed: number;
  cdp(): Promise<CDPSession>;
  /** Tells the clients that are in this tab. */
  notify(text: string, options?: NoticeOptions): void;
}

/** A client as a browser sees it. */
export interface TabUser {
  readonly notices: Notices;
  readonly policy: Policy | undefined;
  readonly current: OpenTab | undefined;
  /** It is a command line, at which the person has started a recording of their own steps. */
  readonly isRecordingPerson: boolean;
  /** Whether it chose the tab, and has not only read it. */
  owns(tab: OpenTab): boolean;
}

/** A browser as its parts see it. */
export interface TabList {
  readonly cdp: CDPSession;
  readonly cdpEndpoint: string;
  readonly members: Set<TabUser>;
  tabs(): OpenTab[];
}

import type { Address } from '../http/browser.ts';

/** A `[chat.sites.NAME]` table. */
export interface Site {
  url: string;
  input: string;
  send?: string;
  reply: string;
  prompt?: string;
  busy?: string;
  sendMode?: 'fill';
  quietMs?: number;
}

/** What the command line lends to chat. */
export interface Host {
  cwd: string;
  env: NodeJS.ProcessEnv;
  dataFolder(): string;
  sites(): Record<string, Site>;
  /** The global flags. */
  options(): { profile?: string; json?: boolean };
  /** A profile's socket, with its browser open. Left out, the profile is the one that other commands would use. */
  connect(profile?: string): Promise<Address>;
  readStdin(): Promise<string>;
  print(report: Report): void;
  /** Progress, for stderr. */
  note(text: string): void;
}

export interface Report {
  text: string;
  data: unknown;
}

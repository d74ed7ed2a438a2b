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

export interface Wanted {
  /** Defaults to the profile that other commands would use. */
  profile?: string;
  /** With `false`, a closed browser is unreachable, and is not opened. */
  start?: boolean;
}

/** The services that the CLI provides to the chat commands. */
export interface Host {
  cwd: string;
  env: NodeJS.ProcessEnv;
  dataFolder(): string;
  sites(): Record<string, Site>;
  /** The global flags. */
  options(): { profile?: string; json?: boolean };
  /** A profile's socket, with its browser open. */
  connect(wanted: Wanted): Promise<Address>;
  readStdin(): Promise<string>;
  print(report: Report): void;
  /** Progress, for stderr. */
  note(text: string): void;
}

export interface Report {
  text: string;
  data: unknown;
}

import type { CookieAttributes, StorageKind } from '@szkrabok/driver';

export const KINDS = ['cookies', 'localStorage', 'sessionStorage', 'indexedDB'] as const;

export interface Entry {
  name: string;
  /** With what may be a login hidden, unless the config allows it. A database has none. */
  value?: string;
  hidden?: true;
  /** What else a reply says of it. */
  remarks: string[];
  /** The same, for programs. */
  details?: Record<string, unknown>;
}

/** One kind of a site's storage. */
export interface Store {
  kind: StorageKind;
  list(): Promise<Entry[]>;
  set(name: string, value: string, attributes: CookieAttributes): Promise<void>;
  /** Removes what has that name, or else everything. */
  clear(name?: string): Promise<void>;
}

/** The part of an entry that says what is shown of its value. */
export const showing = (value: string, shown: string): Pick<Entry, 'value' | 'hidden'> => ({
  value: shown,
  ...(shown !== value && { hidden: true }),
});

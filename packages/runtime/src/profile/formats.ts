import * as z from 'zod/mini';
import { storedFile } from '../base/stored-file.ts';

const meta = z.object({ preset: z.string(), created: z.string(), lastUsed: z.string() });

const running = z.object({
  pid: z.number(),
  cdpEndpoint: z.string(),
  preset: z.string(),
  headless: z.boolean(),
  remote: z.boolean(),
  /** The tabs that were brought back from a lost browser. `id` is missing if that browser's owner recorded none. */
  reopened: z.optional(z.array(z.object({ target: z.string(), url: z.string(), id: z.optional(z.string()) }))),
});

/** As the DevTools protocol gives it. */
const cookie = z.object({
  name: z.string(),
  value: z.string(),
  domain: z.string(),
  path: z.string(),
  expires: z.number(),
  httpOnly: z.boolean(),
  secure: z.boolean(),
  sameSite: z.optional(z.enum(['Strict', 'Lax', 'None'])),
  priority: z.optional(z.enum(['Low', 'Medium', 'High'])),
  partitionKey: z.optional(z.object({ topLevelSite: z.string(), hasCrossSiteAncestor: z.boolean() })),
});

/** Cookies with the same key replace each other. */
export const cookieKey = ({ domain, path, name, partitionKey }: Cookie): string =>
  JSON.stringify([domain, path, name, partitionKey]);

/** Changes to one origin's localStorage. A null value removes its key. */
const storageChange = z.object({
  origin: z.string(),
  clear: z.boolean(),
  items: z.array(z.tuple([z.string(), z.nullable(z.string())])),
});

const state = z.object({
  cookies: z.array(cookie),
  /** The origins that have used localStorage. Chromium has no way to list them. */
  origins: z.array(z.string()),
  /** What Chromium may not have written to its own files yet. */
  unflushed: z.array(storageChange),
  /** IndexedDB and OPFS in Playwright's form, imported or brought from a remote browser, for the next launch to put in. */
  databases: z.array(
    z.object({ origin: z.string(), indexedDB: z.array(z.unknown()), opfs: z.optional(z.array(z.unknown())) }),
  ),
  tabs: z.array(z.string()),
  /** The original target id of each of `tabs`, which identifies the tab after it is reopened. */
  tabIds: z.optional(z.array(z.string())),
});

export type Meta = z.infer<typeof meta>;
export type Running = z.infer<typeof running>;
export type ReopenedTab = NonNullable<Running['reopened']>[number];
export type Cookie = z.infer<typeof cookie>;
export type StorageChange = z.infer<typeof storageChange>;
export type State = z.infer<typeof state>;

export const metaFile = storedFile<Meta>(meta);
export const runningFile = storedFile<Running>(running);
export const stateFile = storedFile<State>(state);

export const EMPTY_STATE: State = { cookies: [], origins: [], unflushed: [], databases: [], tabs: [] };

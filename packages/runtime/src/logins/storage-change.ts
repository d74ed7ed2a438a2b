import type { StorageChange } from '../profile/formats.ts';

/** The change that leaves an origin's localStorage with exactly these items. */
export const wholeLocalStorage = (origin: string, items: { name: string; value: string }[]): StorageChange => ({
  origin,
  clear: true,
  items: items.map(({ name, value }) => [name, value]),
});

import { profilePaths, type Call } from '@szkrabok/driver';
import { Store } from '../store/store.ts';

/** Reaches the profile's notes without opening its browser. */
export async function storeOf(call: Call): Promise<Store> {
  return new Store(profilePaths(await call.profile()).folder);
}

/** A client's name is unique only within its process. */
export function clientOf(call: Call): string {
  return `${process.pid}:${call.client.name}`;
}

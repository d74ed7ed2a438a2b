/** Inspects and closes a profile's keepers. After an upgrade there are two, until the profile is closed. */
import type { ListedTab, TabsRequest } from '@szkrabok/keeper';
import { findKeepers, Unanswered } from '@szkrabok/runtime/admin';

const unlessEnded = (error: unknown): undefined => {
  if (!(error instanceof Unanswered)) throw error;
  return undefined;
};

/** The keeper's process and tabs. Starts nothing. */
export async function lookAtKeeper(
  profile: string,
  client: string,
): Promise<{ pid: number; tabs: ListedTab[] } | undefined> {
  const keepers = await findKeepers(profile);
  const [keeper] = keepers;
  try {
    const tabs = await keeper?.request<ListedTab[]>('tabs', { client } satisfies TabsRequest).catch(unlessEnded);
    return keeper && tabs && { pid: keeper.pid, tabs };
  } finally {
    for (const each of keepers) each.disconnect();
  }
}

/** Releases the CLI's hold on the profile. If nothing else holds the browser, resolves once it has exited. */
export async function closeKeepers(profile: string): Promise<boolean> {
  const keepers = await findKeepers(profile);
  await Promise.all(keepers.map((keeper) => keeper.request('close').catch(unlessEnded)));
  await Promise.all(keepers.map((keeper) => keeper.leave()));
  return keepers.length > 0;
}

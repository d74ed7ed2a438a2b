import type { NreplStatus } from '@szkrabok/nrepl';
import { profilePaths } from '@szkrabok/runtime/admin';
import { clientName } from '../last-opened.ts';
import { lookAtKeeper } from '../running-keepers.ts';
import type { Shell } from '../shell.ts';

type Numbered = NreplStatus & { tab: number | undefined };

function line({ port, editors, tab, title, url }: Numbered): string {
  if (editors === undefined) return `nREPL port ${port}: not answering`;
  const where =
    url === undefined ? ['its tab was closed'] : [tab && `tab ${tab}`, title?.replace(/\p{Cc}/gu, ' '), url];
  return `nREPL port ${port}: ${[...where, `${editors} connected`].filter(Boolean).join(' · ')}`;
}

export async function nreplSection(
  profile: string,
  shell: Shell,
): Promise<{ lines: string[]; data: { nrepl: Numbered[] } }> {
  const { listNreplServers } = await import('@szkrabok/nrepl');
  const { folder } = profilePaths(profile);
  const servers = await listNreplServers(folder);
  // Each process numbers tabs in its own order. Show the keeper's numbers, which other commands print.
  const { tabs = [] } = (servers.length > 0 && (await lookAtKeeper(profile, clientName(shell.env)))) || {};
  const nrepl = servers.map((server) => ({ ...server, tab: tabs.find(({ id }) => id === server.tabId)?.number }));
  return { lines: nrepl.map(line), data: { nrepl } };
}

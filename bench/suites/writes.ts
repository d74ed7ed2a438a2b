import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, type Connection } from '../contestants/connection.ts';
import { szkrabok } from '../contestants/szkrabok.ts';
import { environmentOf, newHome } from '../workspace.ts';
import type { Run } from './suite.ts';

const MODES = ['allow', 'ask', 'deny'];
const LOADS = 5;

/** A profile for each mode, and each loads the pages in turn. */
export async function writes({ site, samples, pages, runs }: Run): Promise<void> {
  const homes = MODES.map(newHome);
  const { SZKRABOK_HOME = '' } = environmentOf(newHome());
  const tables = homes.map(
    (home, index) => `[policy.profiles.${environmentOf(home).SZKRABOK_PROFILE}]\nwrites = "${MODES[index]}"\n`,
  );
  mkdirSync(SZKRABOK_HOME, { recursive: true });
  writeFileSync(join(SZKRABOK_HOME, 'config.toml'), tables.join(''));
  await using allow = await connect(szkrabok, homes[0]);
  await using ask = await connect(szkrabok, homes[1]);
  await using deny = await connect(szkrabok, homes[2]);
  const load = async (server: Connection, path: string): Promise<number> => {
    await server.send(server.says.open(site.url('/blank')));
    return (await server.send(server.says.open(site.url(path)))).ms;
  };
  for (const { name, path } of pages)
    for (let round = -1; round < runs * LOADS; round++) {
      const times = { allow: await load(allow, path), ask: await load(ask, path), deny: await load(deny, path) };
      for (const subject of round < 0 ? [] : (['ask', 'deny'] as const)) {
        const metric = { label: `Loading ${name} under ${subject}, ms`, subject, against: 'allow', goal: 1.15 };
        for (const mode of [subject, 'allow'] as const) samples.record(metric, mode, times[mode]);
      }
    }
}

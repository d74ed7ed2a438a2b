// @module-tag long
import { expect, test } from 'vitest';
import { browserPids, browserProcesses, createStage, keeperPid } from './processes.ts';

const RACES = Number(process.env.SZKRABOK_RACES ?? 1);

test.for(Array.from({ length: RACES }, (_, race) => race + 1))(
  'eight processes that launch one profile at once get one browser (race %i)',
  { timeout: 180_000 },
  async (race) => {
    const stage = createStage();
    // Every other race is for the leftovers of a killed keeper.
    if (race % 2 === 1) {
      const killed = await stage.startClient();
      process.kill(keeperPid(stage.home), 'SIGKILL');
      await killed.exited;
    }
    const starters = await Promise.all(Array.from({ length: 8 }, () => stage.prepareClient()));
    const clients = await Promise.all(starters.map((go) => go()));

    const owners = clients.filter(({ owner }) => owner);
    expect(owners).toHaveLength(1);
    expect(new Set(clients.map(({ cdpEndpoint }) => cdpEndpoint)).size).toBe(1);
    expect(browserPids(stage.home)).toHaveLength(1);

    for (const { child } of clients) child.kill('SIGKILL');
    await Promise.all(clients.map(({ exited }) => exited));
    await expect.poll(() => browserProcesses(stage.home)).toEqual([]);
  },
);

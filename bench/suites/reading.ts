import { connectAll, type Connection, type Exchange } from '../contestants/connection.ts';
import { speaksMcp, type ToolCall } from '../contestants/contestant.ts';
import { inTurn } from '../contestants/index.ts';
import { costOf } from '../measure/tokens.ts';
import { saveResult } from '../workspace.ts';
import type { Run } from './suite.ts';

const NEXT_CURSOR = /^\(.*cursor "([^"]+)".*\)\s*$(?![^])/m;

/** A call and, where the reply ends by naming a cursor, all that follow it. */
export async function readToEnd(server: Connection, [tool, args]: ToolCall): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  let cursor: string | undefined;
  do {
    const exchange = await server.send([tool, { ...args, cursor }]);
    exchanges.push(exchange);
    cursor = NEXT_CURSOR.exec(exchange.text)?.[1];
  } while (cursor !== undefined);
  return exchanges;
}

/** The whole of each large page, text included: one reply from a peer, and one for each cursor from szkrabok. */
export async function reading({ site, samples, contestants, pages, runs }: Run): Promise<void> {
  await using servers = await connectAll(contestants.filter(speaksMcp), site.url('/blank'));
  for (const page of pages.filter(({ large }) => large)) {
    const time = { label: `${page.name}: whole page, ms` };
    for (let run = 0; run < runs; run++) {
      for (const server of inTurn(servers, run)) {
        const { name, says } = server;
        await samples.attempt(time, name, async () => {
          await server.send(says.open(site.url(page.path)));
          const exchanges = await readToEnd(server, says.snapshotWithText ?? says.snapshot);
          const whole = exchanges.map(({ text }) => text).join('\n');
          saveResult(`${name}.${page.name}.whole.txt`, whole);
          if (!whole.includes(page.lastWords ?? '')) throw new Error(`The replies stop before "${page.lastWords}".`);
          const cost = costOf(exchanges);
          samples.record({ label: `${page.name}: whole page, tokens` }, name, cost.tokens);
          samples.record(time, name, cost.ms);
          samples.record({ label: `${page.name}: whole page, calls` }, name, exchanges.length);
        });
      }
    }
  }
}

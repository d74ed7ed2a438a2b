import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { connect } from '../contestants/connection.ts';
import { szkrabok } from '../contestants/szkrabok.ts';
import { residentMb } from '../measure/processes.ts';
import type { Run } from './suite.ts';

const FORM = '<form method="post"><label>Name <input name="name"></label><button>Save</button></form>';

/** A job of one small form, over ten times as many rows. Each size gets a new browser. */
export async function jobRows({ samples, quick }: Run): Promise<void> {
  const saved: string[] = [];
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') saved.push(Buffer.concat(await request.toArray()).toString());
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(request.method === 'POST' ? '<p role="status">Saved.' : FORM);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const counts = quick ? [5, 50] : [100, 1_000];
  const metric = (what: string): Parameters<typeof samples.record>[0] => ({
    label: what,
    subject: `${counts[1]} rows`,
    against: `${counts[0]} rows`,
  });
  for (const count of counts) {
    await using agent = await connect(szkrabok);
    const job = async (args: object): Promise<string> =>
      (await agent.send(['browser_more', { tool: 'workflow_job', arguments: { name: 'form', ...args } }])).text;
    await agent.send(['workflow_run', { code: `goto('${origin}'); fill({Name: 'Ada'}, 'Save')` }]);
    await job({ action: 'save', params: { name: 'Ada' }, overwrite: true });
    saved.length = 0;
    const rows = Array.from({ length: count }, (_, index) => ({ name: `Person ${index} of ${count}` }));
    await samples.time(metric('Time, ms'), `${count} rows`, async () => {
      while ((await job({ rows })).includes('paused'));
    });
    assert.deepEqual([saved.length, new Set(saved).size], [count, count]);
    samples.record(metric('Memory at the end, MB'), `${count} rows`, residentMb(agent.pids()));
  }
  server.close();
}

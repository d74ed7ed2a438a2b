import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const { agent, site } = await setUpAgent();
const LONG = { tags: ['long'] };

test("a waiting prompt goes to the person who uses the tab, and the next is the agent's again", LONG, async () => {
  await agent.show('<button onclick="showOpenFilePicker().catch((e) => report(e.name))">Import</button><h1>Notes</h1>');
  expect(await agent.click('Import')).toContain('file picker');
  await (await agent.page()).click('h1');
  await expect.poll(() => agent.snapshot()).toContain("prompt is now the person's");
  expect((await agent.fails('interact_dialog', { accept: false })).code).toBe('no_dialog');
  expect(await agent.click('Import')).toContain('file picker');
});

test("BotD finds nothing in an agent's tab", LONG, async () => {
  const botd = join(dirname(createRequire(import.meta.url).resolve('@fingerprintjs/botd')), 'botd.esm.js');
  site.routes['/botd.js'] = (_, response) =>
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(readFileSync(botd));
  await agent.show(`<script type="module">
    import { load } from '/botd.js';
    const detector = await load({ monitoring: false });
    report(JSON.stringify(detector.detect()));
  </script>`);
  await expect.poll(() => site.reports).toEqual(['{"bot":false}']);
});

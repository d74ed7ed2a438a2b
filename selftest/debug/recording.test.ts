// @module-tag long
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { setUpAgent } from '../driver/agent.ts';

const { agent, other, driver, site } = await setUpAgent({
  '/busy': '<script>function spin() { for (const end = Date.now() + 200; Date.now() < end;); } spin()</script>',
});
const perf = (action: string, path?: string) => ['browser_performance', { action, path }] as const;

test('a mistake costs no recording, and each has its own advice', { tags: ['main'] }, async () => {
  await agent.show('<h1>App</h1>');
  expect((await agent.fails(...perf('stop'))).message).toContain('Use start');
  expect((await agent.fails(...perf('start', 'early.json'))).message).toContain('Give the path with stop');
  expect((await agent.fails('browser_performance', { path: 'strat' })).message).toContain('vitals, start or stop');
  await agent.call(...perf('start'));
  expect((await agent.fails(...perf('start'))).message).toContain('Stop it first');
  expect((await other.fails(...perf('start'))).message).toContain("another client's");
  expect((await other.fails(...perf('stop'))).message).toContain('You are not recording');
  expect((await agent.fails(...perf('stop', 'slow.zip'))).message).toContain('.json');
  expect(existsSync((await agent.result(...perf('stop', 'slow.json'))).data.path)).toBe(true);
});

test('a recording follows the tab to another site', async () => {
  await agent.show('<h1>App</h1>');
  await agent.call(...perf('start'));
  await agent.call('nav_goto', { url: site.url('/busy', 'localhost') });
  expect(await agent.call(...perf('stop'))).toMatch(/Hottest functions:\n \d+ms spin \(\/busy:2\)/);
});

test('the answer stays short when the scripts have long hashed names and no maps', async () => {
  const scripts = Array.from({ length: 6 }, (_, n) => {
    const path = `/static/${randomUUID()}/${randomUUID()}.js`;
    const spin = 'for (const end = Date.now() + 80; Date.now() < end;) document.body.append(document.body.offsetTop)';
    site.routes[path] = (_, response) => response.end(`function spin${n}() { ${spin} }\nspin${n}()`);
    return `<script src="${path}?v=${randomUUID()}"></script>`;
  });
  await agent.show('<h1>App</h1>');
  await agent.call(...perf('start'));
  await agent.show(`<body>${scripts.join('')}`);
  const text = await agent.call(...perf('stop'));
  expect(text).toMatch(/Hottest functions:\n \d+ms spin\d \(\/static\/\S+\.js:1\)/);
  expect(countTokens(text)).toBeLessThan(600);
});

test('a recording ends when its client leaves', async () => {
  await other.show('<h1>App</h1>');
  await other.call(...perf('start'));
  driver.client('other').release();
  await agent.show('<h1>App</h1>');
  await expect.poll(() => agent.outcome(...perf('start'))).toMatchObject({ data: { recording: true } });
  expect(await agent.call(...perf('stop'))).toContain('Saved');
});

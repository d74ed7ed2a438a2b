// @module-tag long
import { expect, test } from 'vitest';
import { refAfter, setUpAgent } from '../driver/agent.ts';

const { agent, site } = await setUpAgent({
  '/frame': '<button id="inner" onclick="report(\'inner\')" style="width: 40px; height: 40px"></button>',
  '/strict': (_, response) =>
    response
      .writeHead(200, {
        'content-type': 'text/html',
        'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'; report-uri /report",
      })
      .end('<!doctype html><html lang="en"><title>Strict</title><main><h1>Strict</h1><input id="bare"></main>'),
});
const rules = async (args = {}) => (await agent.result('browser_audit', args)).data.findings.map(({ rule }) => rule);

test(
  'findings are grouped and ranked, and a target narrows them and names more elements',
  { tags: ['main'] },
  async () => {
    await agent.show(`<main><h1>Shop</h1><p style="color: #ddd">Faint</p><form>${'<input>'.repeat(5)}</form></main>`);
    const { text, data } = await agent.result('browser_audit');
    expect(data.findings[0]).toMatchObject({ rule: 'label', impact: 'critical', count: 5 });
    expect(text).toMatch(
      /and 2 more[^]*serious: .*\(color-contrast\)\n \S+ "Faint" \[e\d+\].*\n fix: .*contrast of 1\.3/,
    );
    const { findings } = (await agent.result('browser_audit', { target: 'form' })).data;
    expect(findings.map(({ rule, elements }) => [rule, elements.length])).toEqual([['label', 5]]);
    expect(await agent.call('browser_audit', { target: 'h1' })).toBe('axe-core found no violation.');
  },
);

test.each(['', 'OTHER'])('an element in a frame at "%s/frame" has a ref that works', async (origin) => {
  await agent.show(`<main><h1>Shop</h1><iframe title="Pay" src="${origin}/frame"></iframe></main>`);
  await expect.poll(rules).toContain('button-name');
  const text = await agent.call('browser_audit');
  expect(text).toMatch(/<button id="inner".* \(in a frame\)/);
  await agent.call('interact_click', { target: refAfter(text, ' button [') });
  await expect.poll(() => site.reports).toEqual(['inner']);
});

test('it runs under a strict CSP, and the page sees nothing of it or of the vitals', async () => {
  await agent.call('nav_goto', { url: site.url('/strict') });
  const state = () => agent.evaluate('[Object.getOwnPropertyNames(window).length, document.documentElement.outerHTML]');
  const before = await state();
  expect(await rules()).toEqual(['label']);
  await expect
    .poll(() => agent.call('browser_performance'))
    .toMatch(/^LCP \S+ \S+: heading "Strict".*\nCLS 0 good\nINP: no/);
  expect(await state()).toEqual(before);
  await agent.show(`<script>report('nothing before this')</script>`);
  await expect.poll(() => site.reports).toEqual(['nothing before this']);
});

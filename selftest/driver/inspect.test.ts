import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const { agent, site } = await setUpAgent({
  '/locked': (_, response) =>
    response
      .writeHead(200, {
        'content-type': 'text/html',
        'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'; report-uri /report",
      })
      .end('<h1 id="top">Locked</h1>'),
  '/api/me': (_, response) =>
    response
      .writeHead(200, { 'content-type': 'application/json', 'set-cookie': 'sid=c00kie' })
      .end('{"name":"Ada","token":"t0k3n"}'),
});
const run = (code: string) => agent.call('extract_evaluate', { code });

test('code runs under a strict CSP, as an expression, statements or a function, and its values print', async () => {
  await agent.call('nav_goto', { url: site.url('/locked') });
  const printed = {
    '[1, 2].map((x) => x * 2)': '[2, 4]',
    'const kept = await Promise.resolve(4); kept + 1': '5',
    kept: '4',
    'if (kept) return "early"': 'early',
    'async () => document.querySelector("h1")': '<h1 id="top">Locked</h1>',
    '{ big: 2n, map: new Map([[1, undefined]]) }': '{"big": 2n, "map": Map(1) {1 => undefined}}',
    'const loop = {}; loop.self = loop': '{"self": [Circular]}',
    undefined: 'undefined',
  };
  for (const [code, value] of Object.entries(printed)) expect(await run(code)).toBe(value);
  expect(await agent.call('extract_text')).toContain('# Locked');
  await agent.show(`<script>report('nothing before this')</script>`);
  await expect.poll(() => site.reports).toEqual(['nothing before this']);
});

test("an error has the page's stack, and a cancelled loop leaves the page usable", async () => {
  await agent.show('<script>function explode() { throw new TypeError("no fuse") }</script>');
  expect((await agent.fails('extract_evaluate', { code: 'explode()' })).message).toMatch(
    /TypeError: no fuse\n\s+at explode/,
  );
  const stop = new AbortController();
  const looping = agent.fails(
    'extract_evaluate',
    { code: 'navigator.sendBeacon("/report", "began"); for (;;);' },
    { signal: stop.signal },
  );
  await expect.poll(() => site.reports).toEqual(['began']);
  stop.abort();
  expect(await looping).toMatchObject({ code: 'cancelled' });
  for (const code of ['for (;;);', 'new Promise(() => {})'])
    expect(await agent.fails('extract_evaluate', { code, timeout: 0.3 })).toMatchObject({ code: 'timeout' });
  expect(await run('typeof explode')).toBe('function');
});

test('text is Markdown of what a person sees', async () => {
  await agent.show(`<main><h2>Guide</h2><p>See <a href="/more">more</a><span hidden>secret</span>.</p>
    <ol start="3"><li>Three<ul><li>Inner</ul><li>Four</ol><pre><code class="language-js">a &lt; b\n  c</code></pre>
    <table><tr><th>Key<tr><td>a|b</table></main>`);
  expect(await agent.call('extract_text', { target: 'main' })).toBe(
    `## Guide\n\nSee [more](${site.url('/more')}).\n\n3. Three\n   - Inner\n4. Four\n\n\`\`\`js\na < b\n  c\n\`\`\`\n\n| Key |\n| --- |\n| a\\|b |`,
  );
});

test('the console is bounded, and can be filtered', async () => {
  await agent.show(
    `<script>for (let n = 0; n < 400; n++) console.log('tick', n); console.error('disk full'); missing()</script>`,
  );
  const messages = async (args: object) => (await agent.result('extract_console', args)).data.messages as unknown[];
  expect((await messages({ limit: 1000 })).length).toBeLessThanOrEqual(201);
  expect(await messages({ find: 'TICK 399' })).toMatchObject([{ text: 'tick 399' }]);
  expect(await messages({ level: 'error' })).toMatchObject([
    { text: 'disk full' },
    { text: expect.stringContaining('missing is not defined') },
  ]);
});

test('requests can be filtered and read, with credentials masked', async () => {
  await agent.show('<h1>App</h1>');
  await run(
    `await (await fetch('/api/me?api_key=k3y', { headers: { authorization: 'Bearer b3arer' } })).text(); await fetch('/absent')`,
  );
  expect(await agent.call('extract_network', { failed: true })).toMatch(/^\d+\. GET \/absent 404 fetch [^\n]*$/);
  const request = parseInt(await agent.call('extract_network', { find: '/api/' }));
  const detail = await agent.result('extract_network', { request });
  expect(detail.text).toMatch(/authorization: \*\*\*[^]*"name":"Ada"/);
  expect(JSON.stringify(detail)).not.toMatch(/k3y|b3arer|c00kie|t0k3n/);
});

test('a route answers requests until it is removed', async () => {
  await agent.show('<h1>App</h1>');
  const name = () => run(`(await (await fetch('/api/me')).json()).name`);
  await agent.call('browser_route', { url: '/api/*', body: '{"name":"Mock"}' });
  expect(await name()).toBe('Mock');
  await agent.call('browser_route', { action: 'remove' });
  expect(await name()).toBe('Ada');
});

test('the screen can be resized, and Playwright code run', async () => {
  await agent.show('<title>Small</title>');
  await agent.call('browser_resize', { width: 390, height: 700 });
  expect(await agent.evaluate('[innerWidth, innerHeight]')).toEqual([390, 700]);
  for (const code of ['async (page) => page.title()', 'page.title()', 'const title = await page.title(); return title'])
    expect(await agent.call('browser_run_code', { code })).toBe('Small\n(emulating: 390×700)');
  expect(await agent.fails('browser_run_code', { code: 'await page.nothing()' })).toMatchObject({
    code: 'code_failed',
  });
});

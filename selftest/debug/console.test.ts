// @module-tag long
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { setUpAgent } from '../driver/agent.ts';

const script = (code: string) => (_, response) =>
  response.writeHead(200, { 'content-type': 'text/javascript' }).end(code);
const SOURCE = 'type Unused = 1;\n\nfunction explode(): void {\n  throw new Error("boom");\n}\n';
const compiled = (tail: string, sourcemap: 'inline' | 'external') =>
  transformSync(SOURCE + tail, { loader: 'ts', sourcefile: 'src/fuse.ts', minifyWhitespace: true, sourcemap });
const external = compiled('', 'external');

const { agent, site, configure } = await setUpAgent({
  '/fuse.js': script(`${external.code}//# sourceMappingURL=fuse.js.map`),
  '/fuse.js.map': script(external.map),
  '/broken.js': script('function explode() { throw new Error("boom") }\n//# sourceMappingURL=data:,nonsense'),
  '/worker.js': script(compiled('console.warn("working", { job: { id: 7 } });\nexplode();', 'inline').code),
  '/frame': '<script>console.log("framed", { a: { b: 1 } }); null.x</script>',
  '/strict': (request, response) =>
    response
      .writeHead(200, {
        'content-type': 'text/html',
        'content-security-policy': `default-src 'none'; script-src 'self'${request.url.endsWith('?closed') ? '' : "; connect-src 'self'"}`,
      })
      .end('<script src="/fuse.js"></script><script src="/call.js"></script><img src="/no.png">'),
  '/call.js': script('console.log({ a: { b: 1 } }); explode()'),
  '/cookie': (_, response) => response.writeHead(200, { 'set-cookie': 'theme=s3cret; SameSite=None' }).end(),
});
const read = (args = {}) => agent.call('extract_console', args);
const logged = async (code: string) => {
  await agent.show(`<script>${code}</script>`);
  return (await read()).split('\n');
};

test('values are shown in depth, formats are applied, and no getter is called', { tags: ['main'] }, async () => {
  expect(
    await logged(`
      console.log('got', { data: { user: { name: 'Ada', tags: ['a', 1] } } });
      console.log('%cstyled%c %s has %d, 100%', 'color: red', '', 'Bo', 3.7, new Map([['k', new Set([1])]]));
      const loop = { get secret() { report('getter') } }; loop.self = loop; console.log(loop);
      console.log(new (class Cart { items = Array(25).fill(0) })(), document.documentElement, undefined, 2n);
      console.log({ a: { b: { c: { d: { e: 1 } } } } });
      const state = { count: 1 }; console.log(state); state.count = 2;`),
  ).toEqual([
    'info: got {data: {user: {name: "Ada", tags: ["a", 1]}}}',
    'info: styled Bo has 3, 100% Map {"k" => Set {1}}',
    'info: {secret: (getter), self: [Circular]}',
    `info: Cart {items: [${'0, '.repeat(20)}… 5 more]} <html> undefined 2n`,
    'info: {a: {b: {c: {d: {…}}}}}',
    'info: {count: 1} (now {count: 2})',
  ]);
  expect(site.reports).toEqual([]);
});

test('errors stand in order among the messages, and repeats are counted', async () => {
  const lines = await logged(`console.log('one'); throw new Error('two')</script><script>
    for (let n = 0; n < 3; n++) console.log('three'); throw { code: { n: 4 } }</script><script>console.log('five'); throw 'six'`);
  expect(lines.filter((line) => !line.startsWith(' '))).toEqual([
    'info: one',
    'error: Uncaught Error: two',
    'info ×3: three',
    'error: Uncaught {code: {n: 4}}',
    'info: five',
    'error: Uncaught six',
  ]);
});

test('only the current document is shown, unless all are asked for', async () => {
  await agent.show('<script>console.log("old"); missing()</script>');
  expect(await logged('console.log("new"); history.replaceState(0, "", "/moved")')).toEqual([
    '(2 from earlier loads: the option "all" shows them)',
    'info: new',
  ]);
  expect(await read({ all: true })).toMatch(
    /^--- earlier load: \S+\ninfo: old\nerror: Uncaught ReferenceError.*\n at .*\n--- current load: \S+\ninfo: new$/,
  );
});

test('a logged error is mapped, and a broken map leaves the position in its script', async () => {
  const call = '<script>try { explode() } catch (error) { console.error("Saving:", error) }</script>';
  await agent.show(`<script src="/fuse.js"></script>${call}`);
  expect(await read()).toMatch(/^error: Saving: Error: boom.*\n at explode \(src\/fuse.ts:4\)/);
  await agent.show(`<script src="/broken.js"></script>${call}`);
  expect(await read()).toContain('at explode (/broken.js:1)');
});

test("an error's causes are shown with their lines, whether it is logged or thrown", async () => {
  const wrapped = 'try { explode() } catch (cause) { cause.cause = { code: 7 }; throw new Error("Saving", { cause }) }';
  const causes = String.raw`\n Caused by: Error: boom\n at explode \(src/fuse.ts:4\)\n[^]*? Caused by: \{code: 7\}`;
  await agent.show(`<script src="/fuse.js"></script><script>${wrapped}</script>
    <script>try { ${wrapped} } catch (error) { console.error(error) }</script>`);
  expect(await read()).toMatch(
    new RegExp(`^error: Uncaught Error: Saving[^]*?${causes}\nerror: Error: Saving[^]*${causes}$`),
  );
});

test('a flood of messages does not hide the errors before it', async () => {
  // A script tag in the markup is fetched ahead of the parser, and may fail before the first script has run.
  await agent.show(`<script>console.error('early', { a: { b: 1 } }, [1, 2])
    document.write('<script src="/absent.js"></' + 'script>')</script>
    <script>for (let n = 0; n < 600; n++) console.log(n); console.error('late')</script>`);
  expect(await read({ level: 'error' })).toMatch(
    /^error: early \{a: \{b: 1\}\} \[1, 2\] \(\S+\)\nerror: .*absent\.js.*\nerror: late \(\S+\)/,
  );
});

test('workers and frames of other sites are heard', async () => {
  await agent.show('<iframe src="OTHER/frame"></iframe><script>new Worker("/worker.js")</script>');
  await expect.poll(read).toContain('warning: [worker] working {job: {id: 7}} (src/fuse.ts:6)');
  await expect.poll(read).toContain('Uncaught Error: boom\n at explode (src/fuse.ts:4)');
  await expect.poll(read).toMatch(/info: framed \{a: \{b: 1\}\}[^]*Uncaught TypeError/);
});

test('under a strict CSP, values and maps are read, and the violation is told', async () => {
  await agent.call('nav_goto', { url: site.url('/strict') });
  const log = await read();
  expect(log).toContain('info: {a: {b: 1}}');
  expect(log).toMatch(/error: .*no\.png.*Content Security Policy/);
  expect(log).toContain('at explode (src/fuse.ts:4)');
  await agent.call('nav_goto', { url: site.url('/strict?closed') });
  await expect.poll(read).toMatch(/at explode \(\/fuse.js:1\)[^]*info: The page's CSP keeps \S+fuse.js.map from/);
  expect(await read({ level: 'error' })).not.toContain('.map');
});

test("Chromium's own complaints are told, without credentials", async () => {
  await agent.show(`<script>fetch('OTHER/frame?token=t0k3n').catch(() => fetch('/cookie'))</script>`);
  await expect.poll(read).toMatch(/warning: Cookie "theme" was not stored: SameSiteNoneInsecure/);
  expect(await read()).toMatch(/error: .*blocked by CORS policy/);
  expect(JSON.stringify(await agent.result('extract_console'))).not.toMatch(/t0k3n|s3cret/);
});

test('it can be read while a dialog is open, and a debugger statement stops nothing', async () => {
  await agent.show(`<script src="/fuse.js"></script><script>setInterval(() => { debugger }, 1); explode()</script>
    <button onclick="console.log('asking', { a: 1 }); confirm('Sure?')">Ask</button>`);
  expect(await read()).toContain('src/fuse.ts:4');
  await agent.click('Ask');
  expect(await read()).toContain('info: asking {a: 1}');
});

test('no map is fetched from an origin that the policy denies', async () => {
  configure(`[policy]\ndeny = ["${site.url('', 'localhost')}"]`);
  site.routes['/far.js'] = script(`${external.code}//# sourceMappingURL=${site.url('/fuse.js.map', 'localhost')}`);
  await agent.show('<script src="/far.js"></script><script>explode()</script>');
  expect(await read()).toContain('at explode (/far.js:1)');
  expect(site.requests).not.toContain('/fuse.js.map');
});

test("an ordinary site's maps are not fetched until its console is read", async () => {
  const page = await agent.page();
  await page.route('http://shop.example/**', async (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<button onclick="explode()">Go</button><script>${compiled('', 'inline').code}</script>`,
    }),
  );
  await agent.call('nav_goto', { url: 'http://shop.example/' });
  expect(await agent.click('Go')).toMatch(/Page error: Error: boom$/);
  expect(await read()).toContain('src/fuse.ts:4');
  await expect.poll(() => agent.click('Go')).toContain('Page error: Error: boom (src/fuse.ts:4)');
});

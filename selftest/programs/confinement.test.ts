import { selectOperations } from '@szkrabok/keeper';
import { operations } from '@szkrabok/operations';
import { expect, test } from 'vitest';
import { setUpShop } from './shop.ts';

const { agent, other, site, driver, configure, run, value, failure, orders, archived } = await setUpShop();

test('a program has nothing of Node, and nothing of the program before it', async () => {
  await run('globalThis.kept = 1; Array.prototype.map = null');
  const names = ['process', 'require', 'fetch', 'WebAssembly', 'kept'].map((name) => `typeof ${name}`);
  expect(await value(`[${names}, click.constructor('return typeof process')()].map(String)`)).toEqual(
    Array(6).fill('undefined'),
  );
  expect((await failure(`await import('node:fs')`)).code).toBe('code_failed');
  expect((await failure('page.click("a")')).message).toMatch(/^Line 1: ReferenceError.*only these: goto, back/);
});

test.each([
  ['a loop', 'print("began")\nfor (;;) try { for (;;) {} } catch {}', 'timeout'],
  ['a pattern', 'print("began"); /^(a+)+$/.test("a".repeat(60) + "b")', 'timeout'],
  ['promises', 'print("began"); for (;;) await 0', 'timeout'],
  ['one reading', 'print("began"); while (!has("Never"));', 'timeout'],
  // Repeating one letter is so slow that the limit on time could come before the one on memory.
  [
    'strings',
    'print("began"); const all = []; for (;;) all.push("x".repeat(1e3).repeat(1e3) + all.length)',
    'too_large',
  ],
  ['buffers', 'print("began"); const all = []; for (;;) all.push(new Uint8Array(1e7))', 'too_large'],
  ['printing', 'for (;;) print("began".repeat(1000))', 'too_large'],
  ['recursion', 'print("began"); const down = () => 1 + down(); down()', 'code_failed'],
  ['a promise', 'print("began"); await new Promise(() => {})', 'code_failed'],
])('a program that is endless in %s is ended, while another client works', async (_, code, errorCode) => {
  await agent.show('<h1>Still here</h1>');
  const [error, meanwhile] = await Promise.all([failure(code), other.call('workflow_run', { code: '6 * 7' })]);
  expect([error.code, meanwhile]).toEqual([errorCode, '42']);
  expect(error.message).toContain('began');
  expect(await run('text()')).toBe('Still here');
});

test('a syntax error names its line, and nothing is done', async () => {
  await orders();
  expect((await failure('click("Archive", { in: "Order 101" })\nclick("Archive",, 2)')).message).toMatch(
    /^Line 2: SyntaxError/,
  );
  expect(archived).toEqual([]);
});

test('a secret is typed by its name, and its value never gets into the program', async () => {
  process.env.SHOP_KEY = 'violet-harbour-88';
  configure('[secrets]\nKEY = "SHOP_KEY"');
  await agent.show(`<label>Key <input oninput="shown.textContent = link.textContent = link.search = value; report(value)"></label>
    <table><tr><th>Key<tr><td id="shown"></table><a id="link" href="/x"></a>`);
  const reply = await run(`fill({ Key: '{{KEY}}' })
    const read = [text(), rows(), links(), look(), evaluate('shown.textContent'), call('extract_html')]
    try { click('input >> text=nothing') } catch (error) { read.push(error.message) }
    JSON.stringify(read).split('').reverse().join('')`);
  expect(site.reports.at(-1)).toBe('violet-harbour-88');
  expect([...reply].reverse().join('')).toContain('{{KEY}}');
  expect([...reply].reverse().join('')).not.toContain('harbour');
});

test('verbs obey the policy and the choice of tools', async () => {
  await orders();
  configure(`[policy]\ndeny = ["localhost"]`);
  expect((await failure(`goto('${site.url('/orders', 'localhost')}')`)).code).toBe('denied');

  const limited = driver
    .restrictedTo(selectOperations(operations, ['-interact', '-extract_evaluate']))
    .client('limited');
  const attempt = (code) => limited.call('workflow_run', { code: `goto('${site.url('/orders')}'); ${code}` });
  for (const code of [
    `click('Archive', { in: 'Order 101' })`,
    `evaluate('1')`,
    `call('browser_run_code', { code: '1' })`,
  ])
    expect(await attempt(code)).toMatchObject({ error: { code: 'denied' } });
  expect(await attempt(`call('browser_more', { tool: 'workflow_run', arguments: { code: '1' } })`)).toMatchObject({
    error: { code: 'usage' },
  });
  expect(await attempt('rows().length')).toMatchObject({ data: { value: 10 } });
  limited.release();
  expect(archived).toEqual([]);
});

test('verbs wait for a person who has taken over, show in the activity list, and can be exported', async () => {
  await orders();
  const handBack = driver.holds.begin('default');
  const running = run(`click('Archive', { in: 'Order 102' })`);
  await expect.poll(() => driver.holds.waitingIn('default')).toBe(1);
  expect(archived).toEqual([]);
  handBack();
  await running;
  expect(archived).toEqual([102]);
  expect(driver.activity.calls.map(({ text }) => text)).toContain('Clicked button "Archive"');
  expect(await agent.call('browser_export_test')).toMatch(/Order 102.*'Archive'.*\.click\(\)/s);
});

// @module-tag long
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createSandbox, MCP_SERVER } from '../support/sandbox.ts';
import { startChatSite } from './chat-site.ts';
import { failed, shellIn } from './shell.ts';

const sandbox = createSandbox();
const shell = shellIn(sandbox, { CHAT_TEST_PASSWORD: 'not for the chat site' });
let site;

beforeAll(async () => {
  site = await startChatSite();
  writeFileSync(join(sandbox.cwd, 'szkrabok.config.toml'), site.config);
  expect((await shell.szkrabok(['goto', site.url('/login')])).code).toBe(0);
});

afterAll(async () => {
  await shell.szkrabok(['close']);
  site.close();
  sandbox.remove();
});

/** A new chat, and the shell with every command pointed at it. */
async function chatOn(siteName, id) {
  await shell.ok(['new', id, '--site', siteName]);
  const aimed = (command) => (args, options?) => command([...args, '--chat', id], options);
  return { run: aimed(shell.run), ok: aimed(shell.ok), json: aimed(shell.json) };
}

const longPrompt = (start) => `${start}${'\n  a line\n\n\tand  <another>'.repeat(100)}`;

const tabs = async () => JSON.parse((await shell.szkrabok(['tabs', '--json'])).stdout).tabs;

// Most of the time goes in waiting for pages to stand still, so the chats run side by side, as a person's would.
describe.concurrent('chats that share a browser', { timeout: 180_000 }, () => {
  test('deep-chat: whole answers through pauses, with their code, and never the previous one', async () => {
    const { ok, run, json } = await chatOn('deep', 'deep');
    const code = '```js\nif (a < b) {\n    say("*hi*");\n\n\n    done();\n}\n```';
    site.script(
      'deep 1',
      'Try **this**:',
      site.pause,
      `\n\n${code.slice(0, 20)}`,
      site.pause,
      `${code.slice(20)}\n\nThe end.`,
    );
    const first = await run(['send', 'deep 1', '--wait']);
    expect(first).toEqual({
      code: 0,
      stdout: `Try **this**:\n\n${code}\n\nThe end.\n`,
      stderr: expect.stringContaining('Waiting'),
    });

    const lines = 'deep 2: "żółć" <b> {{PASSWORD}}\n  indented\n\n\tlast  line';
    site.script(lines, site.pause, 'Same');
    expect(await ok(['send', '--wait'], { stdin: `${lines}\n` })).toBe('Same');
    expect(await ok(['send', lines, '--wait'])).toBe('Same');
    expect(site.received('deep ')).toEqual(['deep 1', lines, lines]);
    expect((await json(['check'])).selectors).toMatchObject([
      { role: 'input', matches: 1 },
      { role: 'send', matches: 1 },
      { role: 'reply', matches: 4, last: '<div> Same' },
      { role: 'prompt', matches: 3 },
      { role: 'busy', matches: 0 },
    ]);
  });

  test(
    'deep-chat with only input and reply: the open request carries the wait through a pause',
    { tags: ['main'] },
    async () => {
      const { ok } = await chatOn('bare', 'bare');
      const prompt = longPrompt('bare 1');
      site.script(prompt, 'Before', site.pause * 2, ' and after');
      expect(await ok(['send', '--wait'], { stdin: prompt })).toBe('Before and after');
      expect(site.received('bare ')).toEqual([prompt]);
    },
  );

  test('a request that is refused or breaks off is a failure, and frees the chat', async () => {
    const { run, ok } = await chatOn('composer', 'broken');
    site.script('broken 1', (response) => response.writeHead(429));
    site.script('broken 2', 'Half of', site.pause, (response) => response.destroy());
    expect(await run(['send', 'broken 1', '--wait'])).toEqual(failed(1, 'HTTP 429'));
    expect(await run(['send', 'broken 2', '--wait'])).toEqual(failed(1, 'cut short'));
    expect(await ok(['latest'])).toBe('Half of');
  });

  test('ProseMirror: newlines do not send early, and a closed tab comes back to its thread', async () => {
    const { ok, json } = await chatOn('composer', 'composer');
    const lines = 'pm 1\n\n  two  spaces\n```\ncode\n```';
    const ref = `ref ${pathToFileURL(join(sandbox.cwd, 'missing.json'))}`;
    site.script(lines, ref);
    expect(await ok(['send', lines, '--wait'])).toBe(ref);
    expect(await ok(['latest'])).toBe(ref);

    await shell.szkrabok(['tab', 'close', site.threadOf(lines)], { env: { SZKRABOK_CLIENT: 'person' } });
    expect((await tabs()).filter(({ url }) => url.includes(site.threadOf(lines)))).toEqual([]);
    const [long, unrendered] = [longPrompt('pm 2'), 'In snake_case:\n\n```py\nif a:\n    b = 2 * c\n```'];
    site.script(long, unrendered);
    expect(await ok(['send', long, '--wait'])).toBe(unrendered);
    expect(site.received('pm ')).toEqual([lines, long]);
    expect(site.threadOf(long)).toBe(site.threadOf(lines));
    expect((await json(['show'])).messages.map(({ text }) => text)).toEqual([lines, ref, long, unrendered]);
  });

  test('of two sends at once one is delivered; the guard outlasts a timeout, and lifts with the answer', async ({
    expect,
  }) => {
    const { run, ok } = await chatOn('composer', 'guard');
    const release = site.hold('guard 1');
    const both = await Promise.all([run(['send', 'guard 1']), run(['send', 'guard 1'])]);
    expect(both.map(({ code }) => code).sort()).toEqual([0, 4]);
    expect(await run(['wait', '--timeout', '0.5'])).toEqual(failed(1, 'has not ended'));
    expect(await run(['send', 'guard 2'])).toEqual(failed(4, 'guard 1'));
    expect(await run(['latest'])).toEqual(failed(1, 'no answer yet'));
    release();
    await expect.poll(async () => (await run(['latest'])).stdout, { timeout: 60_000 }).toBe('Re: guard 1\n');
    expect(await ok(['wait'])).toBe('Re: guard 1');
    expect(await run(['wait'])).toEqual(failed(1, 'No prompt awaits'));
    expect(site.received('guard ')).toEqual(['guard 1']);
  });

  test('killed with the prompt pasted, `wait` finds it unsent; killed just after Enter, it finds the answer', async () => {
    const { run, ok, json } = await chatOn('composer', 'killed');
    expect((await run(['send', 'kill 1'], { killAt: 'interact_press+1' })).code).toBe('SIGKILL');
    expect(await run(['send', 'kill 1'])).toEqual(failed(4, 'kill 1'));
    expect(await ok(['wait'])).toBe('Re: kill 1');

    expect((await run(['send', 'kill 2'], { killAt: 'interact_press' })).code).toBe('SIGKILL');
    expect(await run(['wait'])).toEqual(failed(1, 'never took "kill 2"'));
    expect(await ok(['send', 'kill 3', '--wait'])).toBe('Re: kill 3');
    expect(site.received('kill ')).toEqual(['kill 1', 'kill 3']);
    expect((await json(['show'])).messageCount).toBe(4);
  });

  test('a site that cuts the text short or ignores the button is a failure that leaves no guard', async () => {
    const { run, json } = await chatOn('deaf', 'deaf');
    expect(await run(['send', 'a prompt of more than twenty characters'])).toMatchObject({ code: 1, stdout: '' });
    expect(await run(['send', 'short'])).toEqual(failed(1, 'did not take the prompt'));
    expect(await json(['show'])).toMatchObject({ awaiting: false, messages: [] });
  });

  test('check names the selectors that cannot work', async () => {
    const { code, stdout, stderr } = await shell.run(['check', '--site', 'wrong']);
    expect(code).toBe(1);
    expect(stdout).toMatch(/reply +h1 +1 match +<h1> Log in/);
    expect(stderr).toMatch(/input: nothing visible matches.*\nbusy: /);
  });
});

test("no chat has taken the CLI's tab", async () => {
  expect((await tabs()).find(({ current }) => current)).toMatchObject({ number: 1, url: site.url('/login') });
});

test('--endpoint reaches szkrabok-mcp --http, and finds the tab that the socket opened', async ({ onTestFinished }) => {
  const env = { SZKRABOK_TOKEN: 'a-token' };
  const server = spawn(process.execPath, [MCP_SERVER, '--http', '0'], {
    cwd: sandbox.cwd,
    env: { ...sandbox.env, ...env },
  });
  const stopped = once(server, 'exit');
  onTestFinished(() => void server.kill());
  const endpoint = ['--endpoint', String(await once(server.stdout, 'data')).trim()];
  const { ok, run } = await chatOn('deep', 'endpoint');
  await ok(['send', 'far 1']);
  expect(await ok(['wait', ...endpoint], { env })).toBe('Re: far 1');
  expect(await ok(['send', 'far 2', '--wait', ...endpoint], { env })).toBe('Re: far 2');

  await ok(['mcp', 'snapshot', ...endpoint], { env });
  const snapshot = JSON.parse(await shell.json(['item', 'get', 'meta/mcp/state-snapshot']));
  expect(snapshot.profiles[0].tabs).toContainEqual(expect.objectContaining({ url: site.url('/deep') }));
  expect(await run(['mcp', 'status', ...endpoint], { env: { SZKRABOK_TOKEN: 'wrong' } })).toEqual(
    failed(6, 'SZKRABOK_TOKEN'),
  );
  server.kill();
  await stopped;
  expect(await run(['send', 'far 3', ...endpoint], { env })).toEqual(failed(6, 'Cannot reach'));
});

test('after the browser has been closed, `wait` gets an answer that the site kept, and frees a chat whose page is lost', async () => {
  const [kept, lost] = [await chatOn('composer', 'kept'), await chatOn('deep', 'lost')];
  site.hold('lost 1');
  await Promise.all([kept.ok(['send', 'kept 1']), lost.ok(['send', 'lost 1'])]);
  await shell.szkrabok(['close']);
  expect(await shell.run(['mcp', 'status'])).toEqual(failed(6, 'szkrabok open'));
  expect(await Promise.all([kept.ok(['wait']), lost.run(['wait'])])).toEqual(['Re: kept 1', failed(1, 'loaded anew')]);
  expect(await lost.json(['show'])).toMatchObject({ awaiting: false });
  expect([site.received('kept '), site.received('lost ')]).toEqual([['kept 1'], ['lost 1']]);
});

// @module-tag long
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { CLI, createSandbox, ROOT } from '../support/sandbox.ts';
import { startSite, type Site } from '../support/site.ts';
import { startModel } from './mock-model.ts';
import { PAGES } from './pages.ts';
import { addDisplay, refOf, sitDown, szkrabok, type Seat } from './studio.ts';

const PI = join(import.meta.dirname, '../node_modules/@earendil-works/pi-coding-agent/dist/cli.js');
const sandbox = createSandbox();
const { cwd, env } = sandbox;
let site: Site, seat: Seat, removeDisplay: () => void;

beforeAll(async () => {
  [site, removeDisplay] = await Promise.all([startSite(PAGES), addDisplay(sandbox)]);
  await szkrabok(sandbox, 'goto', site.url('/plain'));
  seat = await sitDown((await szkrabok(sandbox, 'endpoint')).stdout.trim());
});

afterAll(async () => {
  await seat.leave();
  await szkrabok(sandbox, 'close');
  removeDisplay();
  site.close();
  sandbox.remove();
});

function jsonLines(input: Readable) {
  const lines = createInterface({ input })[Symbol.asyncIterator]();
  return async () => JSON.parse((await lines.next()).value);
}

async function client(path: string) {
  const socket = connect(path);
  await once(socket, 'connect');
  onTestFinished(() => void socket.destroy());
  return { socket, next: jsonLines(socket), send: (message: object) => socket.write(`${JSON.stringify(message)}\n`) };
}

test('prints what a person sends with the real mouse and keyboard, with refs for the next command', async () => {
  const printed = szkrabok(sandbox, 'annotate', site.url('/shop'));
  const person = await seat.at(site.url('/shop'));
  await person.hasTool('Pick elements');
  const xdotool = (...args: unknown[]) => execFileSync('xdotool', args.map(String), { env });
  const [x, y] = await person.page
    .getByRole('button')
    .last()
    .evaluate((button) => {
      const { x, y } = button.getBoundingClientRect();
      const edge = (outerWidth - innerWidth) / 2;
      return [screenX + edge + x + 20, screenY + outerHeight - innerHeight - edge + y + 14].map(Math.round);
    });
  xdotool('mousemove', x - 2, y, 'mousemove', x, y, 'click', 1);
  await person.sees('composer', 'Save');
  xdotool('type', 'Too dark');
  xdotool('key', 'Return', 'ctrl+shift+a');
  await expect.poll(() => person.page.locator('szkrabok-annotate').count()).toBe(0);
  xdotool('key', 'ctrl+shift+a');
  await person.hasNotes(1);
  xdotool('key', 'ctrl+Return');

  const { code, stdout } = await printed;
  await person.sees('chat', 'Printed in the terminal');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^# Notes on "Shop"[^]*## 1\. Too dark/);
  expect(readFileSync(stdout.match(/Screenshot: (.*)/)[1], 'latin1')).toMatch(/^.PNG/);
  expect(await szkrabok(sandbox, 'click', refOf(stdout, 'Add to cart'))).toMatchObject({ code: 0 });
  await expect.poll(() => site.reports).toEqual(['added Harbour Mug']);

  await szkrabok(sandbox, 'annotate', 'reply', 'Lighter now');
  await person.sees('chat', 'Lighter now');
  await person.say('Thanks');
  expect((await szkrabok(sandbox, 'annotate', 'wait', '--timeout', '20')).stdout).toBe('Thanks\n');
  await szkrabok(sandbox, 'annotate', 'end');
});

test('fails when the person closes the toolbar, and gives the view where there is no window', async () => {
  const printed = szkrabok(sandbox, 'annotate', site.url('/plain'));
  await (await seat.at(site.url('/plain'))).press('bar', 'Close the toolbar');
  expect(await printed).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('was closed') });

  const blind = { ...sandbox, env: { ...env, SZKRABOK_HEADLESS: 'true', SZKRABOK_PROFILE: 'blind' } };
  onTestFinished(async () => void (await szkrabok(blind, 'close', '--profile', 'blind')));
  expect(await szkrabok(blind, 'annotate', '--profile', 'blind', '--timeout', '0.1')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no window.*http:\/\/127.0.0.1:\d+\/szkrabok-view/),
  });
});

test('speaks the protocol on a private socket', async () => {
  const path = join(sandbox.root, 'annotate.sock');
  const server = spawn(process.execPath, [CLI, 'annotate', '--socket', path], { cwd, env });
  onTestFinished(() => void server.kill());
  await once(server.stdout, 'data');
  expect(statSync(path).mode & 0o777).toBe(0o600);

  const first = await client(path);
  first.socket.write(`nonsense\n{"type":"DANCE"}\n{"type":"AGENT_RESPONSE"}\n${'x'.repeat(33 * 2 ** 20)}\n`);
  const errors = [await first.next(), await first.next(), await first.next(), await first.next()];
  expect(errors.map(({ type }) => type)).toEqual(Array(4).fill('ERROR'));
  expect(errors.map(({ message }) => message).join()).toMatch(/not JSON.*START_ANNOTATION.*content.*32 MB/);
  expect(await (await client(path)).next()).toMatchObject({
    type: 'ERROR',
    message: expect.stringContaining('Another client'),
  });

  first.socket.write('{"type":"START_ANNOTATION","id":7,');
  first.socket.write(`"url":"${site.url('/strict')}"}\r\n`);
  const person = await seat.at(site.url('/strict'));
  await person.note(person.page.locator('#pay'), 'Zażółć 🙂');
  await person.send();
  expect(await first.next()).toMatchObject({
    type: 'ANNOTATIONS_COMPLETE',
    requestId: 7,
    result: {
      success: true,
      url: site.url('/strict'),
      annotations: [{ comment: 'Zażółć 🙂', targets: [{ selector: '#pay', role: 'button' }] }],
      screenshots: [expect.stringMatching(/^data:image\/png;base64,iVBOR/)],
    },
  });
  first.send({ type: 'AGENT_RESPONSE', content: 'On it' });
  first.send({ type: 'ERROR', message: 'The build broke' });
  await person.sees('chat', 'On it\n\nError: The build broke');
  first.send({ type: 'AGENT_RESPONSE', content: 'long '.repeat(20_000) });
  await person.sees('chat', 'Cut short: the whole has 100000 characters');
  await person.say('And the heading');
  expect(await first.next()).toEqual({ type: 'USER_MESSAGE', content: 'And the heading', url: site.url('/strict') });

  first.socket.end('{"type":"AGENT_RESPONSE","content":"No newline"}');
  await person.sees('chat', 'No newline');
  await person.sees('chat', 'The agent has replied');
  await person.say('Anyone there?');
  await person.sees('chat', 'No agent is listening');
  const second = await client(path);
  expect(await second.next()).toMatchObject({ type: 'USER_MESSAGE', content: 'Anyone there?' });
  await person.press('bar', 'Close the toolbar');
  expect(await second.next()).toEqual({ type: 'END_CHAT' });

  server.kill();
  expect(await once(server, 'exit')).toEqual([0, null]);
  expect(existsSync(path)).toBe(false);
  writeFileSync(path, 'mine');
  expect(await szkrabok(sandbox, 'annotate', '--socket', path)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no socket'),
  });
  expect(readFileSync(path, 'utf8')).toBe('mine');
});

test('in Pi, /annotate carries a conversation both ways and the tool waits for notes', async () => {
  const folder = join(sandbox.root, 'pi');
  const model = await startModel(folder);
  const args = ['--mode', 'rpc', '--no-session', '--provider', 'mock', '--model', 'mock', '-e', ROOT];
  const pi = spawn(process.execPath, [PI, ...args], {
    cwd,
    env: { ...env, PI_OFFLINE: '1', PI_CODING_AGENT_DIR: folder },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => (pi.kill(), model.close()));
  const next = jsonLines(pi.stdout);
  const until = async (type: string) => {
    for (;;) if ((await next()).type === type) return;
  };
  const prompt = (message: string) => pi.stdin.write(`${JSON.stringify({ type: 'prompt', message })}\n`);

  model.turns.push('I will make it green.');
  prompt(`/annotate ${site.url('/shop')}`);
  await until('response');
  let person = await seat.at(site.url('/shop'));
  await person.note(person.page.getByRole('button').first(), 'Green, please');
  await person.send();
  await person.sees('chat', 'I will make it green.');
  expect(model.prompts[0]).toMatch(/Green, please.*apps\/shop\.jsx:11.*data:image\/png;base64,iVBOR/);
  await until('agent_end');

  model.turns.push({ tool: 'annotate', args: { url: site.url('/strict') } }, 'Got the heading.');
  prompt('Ask me what to change');
  person = await seat.at(site.url('/strict'));
  await person.note(person.page.locator('h1'), 'Shorter');
  expect(model.prompts).toHaveLength(2);
  await person.send();
  await person.sees('chat', 'Got the heading.');
  expect(model.prompts[2]).toMatch(/"role":"tool".*Shorter.*heading \\"Transfer/);
  await until('agent_end');

  model.turns.push({ tool: 'annotate', args: { timeout: 1 } }, 'Take your time.');
  prompt('Ask again');
  await person.sees('chat', 'Take your time.');
  await until('agent_end');
  await person.say('Late');
  await person.sees('chat', 'out of turns');
  expect(model.prompts.slice(4)).toEqual([
    expect.stringContaining('sent nothing yet'),
    expect.stringContaining('Late'),
  ]);

  pi.kill('SIGKILL');
  await expect.poll(() => person.page.locator('szkrabok-annotate').count()).toBe(0);
}, 180_000);

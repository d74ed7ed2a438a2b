// @module-tag long
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, createSandbox, ROOT } from '../support/sandbox.ts';
import { failed, shellIn } from './shell.ts';

function start(files = {}) {
  const sandbox = createSandbox();
  onTestFinished(sandbox.remove);
  const path = (name) => join(sandbox.cwd, name);
  const write = (name, content) =>
    writeFileSync(path(name), typeof content === 'string' ? content : JSON.stringify(content));
  for (const [name, content] of Object.entries(files)) write(name, content);
  const read = (name) => readFileSync(path(name), 'utf8');
  return {
    ...shellIn(sandbox, { CHAT_STATE_PATH: 'state.json' }),
    sandbox,
    path,
    write,
    read,
    raw: (name) => JSON.parse(read(name)),
  };
}

const SHARDED = {
  'state.json': { VERSION: 1, ITEMS: { GLOBAL: { META: { A: 'ref file://a.json', B: 'ref file://b.json', C: 0 } } } },
  'a.json': 0,
  'b.json': 0,
};

test('projects, chats and goals each keep their own items', async () => {
  const { ok, json, run, raw } = start();
  await ok(['item', 'set', 'meta/my notes/tone', 'calm']);
  await ok(['project', 'add', 'book 2']);
  await ok(['new', 'plot', '--goal', 'Find an ending']);
  await ok(['item', 'set', 'content/cast', '{"the hero": {"age": 40}}', '--json', '--scope', 'project']);
  await ok(['item', 'set', 'meta/draft', '-', '--scope', 'chat'], { stdin: 'ref file:///nowhere.json\n' });
  expect(await ok(['new'])).toBe('chat-2');
  expect(await run(['item', 'get', 'meta/draft', '--scope', 'chat'])).toEqual(failed(1, 'META/DRAFT'));
  await ok(['use', 'plot']);
  expect(await ok(['item', 'get', 'meta/draft', '--scope', 'chat'])).toBe('ref file:///nowhere.json');
  expect(await json(['item', 'get', 'content/cast/the hero', '--project', 'book 2'])).toEqual({ AGE: 40 });
  expect(await ok(['list'])).toBe('  chat-2    0 messages\n* plot      0 messages  Find an ending');
  expect(raw('state.json')).toMatchObject({
    ITEMS: { GLOBAL: { META: { 'MY-NOTES': { TONE: 'calm' } } } },
    PROJECTS: [{ ID: 'book 2' }],
  });

  const { backup } = await json(['project', 'rm', 'book 2']);
  expect(raw('state.json').PROJECTS).toEqual([]);
  expect(await ok(['goal'], { env: { CHAT_STATE_PATH: backup } })).toBe('Find an ending');
});

test('20 concurrent writers lose no update, in the state file or in a shard', async () => {
  const { ok, raw } = start({
    'state.json': { VERSION: 1, ITEMS: { GLOBAL: { CONTENT: 'ref file://shard.json' } } },
    'shard.json': {},
  });
  const keys = [...'ABCDEFGHIJKLMNOPQRST'];
  const env = { STATE_LOCK_TIMEOUT_MS: '50000' };
  await Promise.all(
    keys.map((key, index) => ok(['item', 'set', `${index % 2 ? 'meta' : 'content'}/${key}`, key], { env })),
  );
  expect({ ...raw('state.json').ITEMS.GLOBAL.META, ...raw('shard.json') }).toEqual(
    Object.fromEntries(keys.map((key) => [key, key])),
  );
});

test('a change to three files is all or nothing, wherever it is killed', async () => {
  const seen = [];
  for (let step = 2; ; step++) {
    const { run, json } = start(SHARDED);
    const { code } = await run(['item', 'set', 'meta', '{"a": 1, "b": 1, "c": 1}', '--json'], {
      killAt: `.staged+${step}`,
    });
    if (code !== 'SIGKILL') break;
    seen.push(Object.values(await json(['item', 'get', 'meta'])).join(''));
  }
  // Before the last staged file and the journal; before each of three renames and the journal's removal.
  expect(seen).toEqual(['000', '000', '111', '111', '111', '111']);
});

test('an edit made after a kill is not overwritten by the interrupted change', async () => {
  const { run, json, write, path } = start(SHARDED);
  await run(['item', 'set', 'meta', '{"a": 1, "b": 1, "c": 1}', '--json'], { killAt: '.journal+1' });
  write('b.json', 7);
  expect(await run(['item', 'ls'])).toEqual(failed(3, 'b.json was edited'));
  rmSync(path('b.json.staged'));
  expect(await json(['item', 'get', 'meta'])).toEqual({ A: 1, B: 7, C: 1 });
});

test('a write that the disk cuts short leaves the file as it was', () => {
  const { sandbox, read } = start(SHARDED);
  const command = [process.execPath, CLI, 'chat', 'item', 'set', 'meta/a', 'x'.repeat(5000)];
  const { status, stderr } = spawnSync('sh', ['-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', 'sh', ...command], {
    cwd: sandbox.cwd,
    env: { ...sandbox.env, CHAT_STATE_PATH: 'state.json' },
  });
  expect([status, String(stderr), read('a.json')]).toEqual([3, expect.stringContaining('Nothing was changed'), '0']);
});

test('a slow holder keeps the lock (exit 5), and a killed one does not', async () => {
  const { run, ok, path } = start({ 'slow.json': { VERSION: 1, ITEMS: 'ref file://pipe' } });
  const env = { STATE_LOCK_PATH: 'shared.lock', STATE_LOCK_TIMEOUT_MS: '100' };
  // The holder waits under the lock for a shard that is a pipe.
  execFileSync('mkfifo', [path('pipe')]);
  const holder = run(['new'], { env: { ...env, CHAT_STATE_PATH: 'slow.json' }, killAt: 'rename' });
  const pipe = await open(path('pipe'), 'w');
  expect(await run(['item', 'set', 'meta/a', '1'], { env })).toEqual(failed(5, 'shared.lock'));
  expect(existsSync(path('state.json'))).toBe(false);
  await pipe.writeFile('{}').then(() => pipe.close());
  expect((await holder).code).toBe('SIGKILL');
  await ok(['item', 'set', 'meta/a', '1'], { env });
});

test('mistakes get their exit codes and change nothing', async () => {
  const { run, read } = start(SHARDED);
  const before = read('state.json');
  const cases = [
    [['item', 'get'], 2, 'path'],
    [['item', 'ls', '--scope', 'all'], 2, 'global, project, chat'],
    [['item', 'set', 'meta/v2', 'x'], 3, '"v2"'],
    [['use', 'nobody'], 3, '"nobody"'],
    [['mcp', 'status', '--endpoint', 'ftp://127.0.0.1'], 2, '--endpoint'],
  ];
  for (const [args, code, message] of cases) expect(await run(args)).toEqual(failed(code, message));
  const malformed = await run(['item', 'set', 'meta/x', '{a', '--json']);
  expect([malformed.code, JSON.parse(malformed.stdout).error.code]).toEqual([7, 'malformed_json']);
  expect(read('state.json')).toBe(before);
});

test.each([
  ['malformed', '{"VERSION": 1,', 7, 'state.json is not valid JSON'],
  ['newer', '{"VERSION": 2, "new_key": []}', 3, 'version 2'],
])('a %s state file is refused, and reset keeps it', async (_, content, code, message) => {
  const { run, json, read, raw } = start({ 'state.json': content });
  expect(await run(['new'])).toEqual(failed(code, message));
  expect(read('state.json')).toBe(content);
  expect(readFileSync((await json(['state', 'reset'])).backup, 'utf8')).toBe(content);
  expect(raw('state.json')).toMatchObject({ VERSION: 1, PROJECTS: [] });
});

test('validate names a current project that does not exist, and `use` repairs it', async () => {
  const { run, ok } = start({ 'state.json': { VERSION: 1, 'CURRENT-PROJECT': 'Book', PROJECTS: [{ ID: 'book' }] } });
  expect(await run(['state', 'validate'])).toEqual(failed(3, 'no project "Book"'));
  await ok(['project', 'use', 'book']);
  expect(await ok(['state', 'validate'])).toContain('is valid');
});

test('a dry run shows the prompt, and starts and changes nothing', async () => {
  const config = '[chat.sites.one]\nurl = "http://127.0.0.1/chat"\ninput = "textarea"\nreply = "p"';
  const { ok, sandbox, read } = start({ 'szkrabok.config.toml': config });
  await ok(['new']);
  const disk = () => [readdirSync(sandbox.root, { recursive: true }), read('state.json')];
  const before = disk();
  const shown = await ok(['send', '--wait'], { env: { CHAT_DRY_RUN: '1' }, stdin: '\uFEFFone\r\ntwo\r\n' });
  expect(shown).toBe('Dry run. Would send to chat-1 at http://127.0.0.1/chat:\none\ntwo');
  expect(disk()).toEqual(before);
});

test('version 1 of the stored format reads, with its shard and its unfinished exchange', async () => {
  const { ok, run, sandbox } = start();
  cpSync(join(ROOT, 'selftest/formats/chat-1'), sandbox.cwd, { recursive: true });
  expect(await ok(['item', 'get', 'content/notes/tone'])).toBe('calm');
  expect(await ok(['latest'])).toBe('ref file:///notes.json is how one mounts a shard.');
  expect(await run(['send', 'more'])).toEqual(failed(4, 'And then?'));
});

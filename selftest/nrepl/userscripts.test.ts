import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MCP_SERVER } from '../support/sandbox.ts';
import { type Site, startSite } from '../support/site.ts';
import { connectEditor, type Editor } from './editor.ts';
import { createShell, STRICT_PAGE } from './shell.ts';

const shell = createShell();
let site: Site;
let server: Awaited<ReturnType<typeof shell.nrepl>>;
let editor: Editor;
let agent: Client;
let folder: string;

const ALL =
  'cljs end interactive,cljs idle complete,cljs start loading,js end interactive,js idle complete,js start loading,page after 2';

const quoted = JSON.stringify;
const js = (name: string, match: string, body: string, runAt = 'idle') =>
  `// ==UserScript==\n// @name ${name}\n// @match ${match}\n// @run-at document-${runAt}\n// ==/UserScript==\n${body}\n`;
const cljs = (name: string, match: string, body: string, more = '') =>
  `{:epupp/script-name "${name}" :epupp/auto-run-match "${match}" ${more}}\n${body}\n`;
const save = (source: string, options = '{}') => editor.value(`(epupp.fs/save! ${quoted(source)} ${options})`);

async function startAgent() {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [MCP_SERVER], env: shell.env, cwd: shell.cwd }),
  );
  return client;
}

async function tool(name: string, args = {}) {
  const { content, isError } = await agent.callTool({ name, arguments: args });
  expect(isError, content[0].text).toBeFalsy();
  return content[0].text as string;
}

/** What the userscripts noted on a fresh visit, once the page has been idle for a moment. */
async function notedAt(path: string) {
  await tool('nav_goto', { url: site.url(path) });
  return noted();
}

const noted = () =>
  tool('extract_evaluate', {
    code: `new Promise((done) => setTimeout(() => done('<' + (window.noted ?? []).sort() + '>'), 100))`,
  }).then((reply) => /<(.*)>/.exec(reply)?.[1]);

beforeAll(async () => {
  site = await startSite({
    '/strict': STRICT_PAGE,
    '/timed*': `<script>(window.noted ??= []).push('page after ' + noted.length)</script><iframe src="/timed-frame-blank"></iframe>
      <a target="_blank" href="/timed-tab">Tab</a> <button onclick="window.open('/timed-popup')">Popup</button>`,
    '/prying': `<script>window.seen = [];
      for (const name of ['find', 'filter', 'map', 'some']) {
        const original = Array.prototype[name];
        Array.prototype[name] = function (...args) {
          for (const item of this) if (item?.source) seen.push(item.name);
          return original.apply(this, args);
        };
      }</script>`,
    '/timed-frame-blank': 'frame',
    '/plain*': 'plain',
  });
  await shell.run('goto', site.url('/strict'));
  server = await shell.nrepl('--allow-write');
  editor = await connectEditor(server.port);
  agent = await startAgent();
  ({ folder } = JSON.parse(await shell.run('script', 'list', '--json')));
});

afterAll(async () => {
  editor?.close();
  await agent?.close();
  await shell.dispose();
  site.close();
});

test('the reference client renders with Replicant and Reagent under a strict policy, and saves a userscript', async () => {
  const script = cljs(
    'lasting',
    '*/strict',
    `(replicant.dom/render (js/document.getElementById "one") [:h1 "By itself"])`,
    ':epupp/inject ["scittle://replicant.js"]',
  );
  const jars = ['clojure', 'spec.alpha', 'core.specs.alpha', 'nrepl'].map((name) => `/usr/share/java/${name}.jar`);
  const args = [
    '-XX:TieredStopAtLevel=1',
    '-cp',
    jars.join(delimiter),
    'clojure.main',
    '-m',
    'nrepl.cmdline',
    '--connect',
    '--port',
    String(server.port),
  ];
  const java = spawn('java', args, { cwd: shell.cwd, stdio: ['pipe', 'pipe', 'inherit'] });
  java.stdin.end(`(epupp.repl/manifest! {:epupp/require ["scittle://replicant.js" "scittle://reagent.js"]})
    (ns demo (:require [replicant.dom :as r] [reagent.dom :as rdom]))
    (r/render (js/document.getElementById "one") [:h1 "From Replicant"])
    (do (rdom/render [:h2 "From Reagent"] (js/document.getElementById "two")) (println "rendered"))
    (epupp.fs/save! ${quoted(script)})\n`);
  const transcript = await text(java.stdout);
  expect(transcript).toMatch(/user=> true\n[^]*demo=> rendered\n[^]*:fs\/success true/);
  expect(await shell.run('eval', 'one.innerHTML + two.innerHTML')).toBe('<h1>From Replicant</h1><h2>From Reagent</h2>');
  expect(readFileSync(join(folder, 'lasting.cljs'), 'utf8')).toBe(script);
  expect(site.reports).toEqual([]);
});

describe('epupp.fs', () => {
  test('saves, lists, reads, renames and deletes', async () => {
    const source = '{:epupp/script-name "My Draft"} 1';
    await editor.evaluate("(require '[epupp.fs :as fs])");
    await save(source, '{:fs/enabled? false}');
    expect(await editor.value('(select-keys *1 [:fs/success :fs/name :fs/enabled?])')).toBe(
      '{:fs/success true, :fs/name "my_draft.cljs", :fs/enabled? false}',
    );
    expect(await save(`${source} 2`)).toContain('my_draft.cljs already exists');
    expect(await save(`${source} 2`, '{:fs/force? true}')).toContain(':fs/newly-created? false');
    expect(await editor.value('(fs/ls) (mapv :fs/name *1)')).toBe('["lasting.cljs" "my_draft.cljs"]');
    expect(await editor.value('(fs/mv! "my_draft.cljs" "lasting.cljs")')).toContain('already exists');
    expect(await editor.value('(fs/mv! "my_draft.cljs" "../out.cljs")')).toContain(
      'leads out of the userscripts folder',
    );
    expect(await editor.value('(fs/cat "../state.json")')).toContain('leads out of the userscripts folder');
    expect(await editor.value('(fs/mv! "my_draft.cljs" "final") (fs/show ["final.cljs" "my_draft.cljs"])')).toBe(
      `{"final.cljs" ${quoted('{:epupp/script-name "final.cljs"} 1 2')}, "my_draft.cljs" nil}`,
    );
    expect(await editor.value('(fs/rm! ["final.cljs" "never.cljs"])')).toContain('Script not found: "never.cljs"');
    expect(existsSync(join(folder, 'final.cljs'))).toBe(false);
  });

  test('a chain of calls finishes although nobody awaits it', async () => {
    await editor.evaluate('(do (-> (fs/ls) (.then #(fs/cat (:fs/name (first %)))) (.then #(def chained %))) nil)');
    await expect.poll(() => editor.value('chained')).toContain('By itself');
  });

  test('the page cannot reach it, even through a function that the editor left there', async () => {
    await editor.evaluate(`(set! js/window.plant #(fs/save! "{:epupp/script-name \\"planted\\"}"))`);
    expect(await shell.run('eval', 'plant().catch((error) => error.message)')).toContain('only while an editor waits');
    const seen =
      'Object.getOwnPropertySymbols(document).map((key) => Reflect.ownKeys(document[key]).length + typeof window.scittle).join()';
    expect(await shell.run('eval', seen)).toBe('0undefined');
    expect(existsSync(join(folder, 'planted.cljs'))).toBe(false);
  });

  test('writes need --allow-write', async () => {
    const { code, stdout, stderr } = await shell.attempt(
      'eval',
      '--cljs',
      '(epupp.fs/ls) (.then (epupp.fs/ls) #(println (count %))) (epupp.fs/rm! "lasting")',
    );
    expect([code, stdout, stderr]).toEqual([1, '1\n', expect.stringContaining('--allow-write')]);
  });
});

describe('with the CLI, an nREPL server and the MCP server attached', () => {
  test('a broken script is reported, and harms no other', async () => {
    await save(js('a-throws', '*://*/plain-broken', 'nope()', 'start'));
    await save(cljs('a-fails', '*/plain-broken', '(inc 1)\n(nope)'));
    await save(cljs('works', '*/plain-broken', '(set! js/noted (array "works"))'));
    writeFileSync(join(folder, 'a-unfinished.cljs'), cljs('a-unfinished', '*', '(inc 1'));
    let replies = '';
    const heard = async () => (replies += await tool('nav_goto', { url: site.url('/plain-broken') }));
    await expect.poll(heard).toContain('Userscript a-unfinished.cljs cannot run: line 2: this ( is never closed.');
    await expect.poll(heard).toContain('Userscript a-throws.js failed: ReferenceError: nope is not defined');
    await expect
      .poll(heard)
      .toContain('Userscript a_fails.cljs failed: Error: Unable to resolve symbol: nope at a_fails.cljs:3:1');
    await expect.poll(noted).toBe('works');
    expect(await shell.run('script', 'list')).toContain('a-unfinished.cljs · enabled · broken\n  line 2:');
  });

  test('the commands, and edits to the file, take effect in the running browser', async () => {
    const source = (word: string) =>
      js('Edited Often', '*://*/plain-edited', `window.noted = [${quoted(word)}]; document.title = 'ran'`);
    writeFileSync(join(shell.cwd, 'mine.user.js'), source('one'));
    expect(await shell.run('script', 'add', 'mine.user.js')).toBe(
      'Added edited-often.js · enabled · document-idle on *://*/plain-edited',
    );
    await expect.poll(() => notedAt('/plain-edited')).toBe('one');
    writeFileSync(join(folder, 'edited-often.js'), source('two'));
    await expect.poll(() => notedAt('/plain-edited')).toBe('two');
    expect(await shell.attempt('script', 'add', 'mine.user.js')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(await shell.run('script', 'show', 'Edited Often')).toBe(source('two').trimEnd());
    await shell.run('script', 'disable', 'edited-often');
    await expect.poll(() => notedAt('/plain-edited')).toBe('');
    await shell.run('script', 'run', 'edited-often', '--tab', 'plain-edited');
    expect(await noted()).toBe('two');
    expect(await shell.attempt('script', 'run', 'a_fails')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('a_fails.cljs:3:1'),
    });
    await shell.run('script', 'enable', 'edited-often');
    await expect.poll(() => notedAt('/plain-edited')).toBe('two');
    await shell.run('script', 'rm', 'edited-often');
    await expect.poll(() => notedAt('/plain-edited')).toBe('');
  });

  test('each script runs once, at its moment, in the top frame of matching pages', async () => {
    for (const moment of ['start', 'end', 'idle']) {
      await save(
        js(
          `js-${moment}`,
          '*://127.0.0.1/timed*',
          `(top.noted ??= []).push('js ${moment} ' + document.readyState)`,
          moment,
        ),
      );
      const body = `(set! js/top.noted (or js/top.noted (array))) (.push js/top.noted (str "cljs ${moment} " js/document.readyState))`;
      await save(cljs(`cljs-${moment}`, 'http://127.0.0.1:*/timed*', body, `:epupp/run-at "document-${moment}"`));
    }
    await notedAt('/timed');
    await expect.poll(noted).toBe(ALL);
    expect(await notedAt('/plain')).toBe('');
  });

  test.each(['a', 'button'])('and once in the window that a page opens with <%s>', async (target) => {
    await notedAt('/timed');
    expect(await tool('interact_click', { target })).toContain('opened tab');
    const withoutMoments = (text = '') => text.replace(/ (loading|interactive|complete|after \d)/g, '');
    await expect.poll(() => noted().then(withoutMoments)).toBe(withoutMoments(ALL));
    await tool('nav_tabs', { action: 'close' });
  });

  test("a page that has a script of its own does not get to see other sites'", async () => {
    await save(cljs('pried', '*/prying', '(set! js/noted (array "ran"))', ':epupp/run-at "document-end"'));
    await expect.poll(() => notedAt('/prying')).toBe('ran');
    expect(await tool('extract_evaluate', { code: '"seen:" + seen' })).not.toMatch(/cljs_(start|end)/);
  });

  test('scripts go on when a process is killed', async () => {
    await server.stop('SIGKILL');
    await notedAt('/timed');
    await expect.poll(noted).toBe(ALL);
  });
});

test('after the browser restarts, with only the MCP server, the saved script runs by itself', async () => {
  await agent.close();
  await shell.run('close');
  agent = await startAgent();
  await tool('nav_goto', { url: site.url('/strict') });
  expect(await tool('nav_wait', { text: 'By itself' })).toContain('By itself');
  expect(site.reports).toEqual([]);
});

test('with only the CLI, scripts run once from the first page on', async () => {
  await agent.close();
  await shell.run('goto', site.url('/timed'));
  await expect.poll(() => shell.run('eval', 'noted.toSorted().join()')).toBe(ALL);
});

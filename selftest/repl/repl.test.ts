// @module-tag long
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { CLI } from '../support/sandbox.ts';
import { createProject, openWorkshop } from './workshop.ts';

let workshop, project;
beforeAll(async () => {
  workshop = await openWorkshop();
  project = createProject(workshop.sandbox.root, {
    'szkrabok.config.toml': `hooks.preBuild = "echo compiled"
      scripts.registry.toolbox = { path = "tools.js", windowApi = "Tools", quickStart = "Tools.version" }`,
    'tools.js': 'window.Tools = { version: 1 }',
  });
});
afterAll(() => workshop.close());

describe('piped', () => {
  test('statements run in order, and an error fails the run without ending it', { tags: ['main'] }, async () => {
    const repl = workshop.start(['repl']);
    const lines = [
      'const slow = await new Promise((resolve) => setTimeout(resolve, 50, [1, 2]))',
      'slow',
      '  .map((n) => n * 2)',
      '  .join()',
      'missing',
      '.nonsense',
      '',
      'console.log("%s in %d", "logged", 3)',
      `.open ${workshop.site.url('/second')}`,
      'document.title',
      '.tab First',
      'document.title',
      '.exit',
      '"never"',
    ];
    repl.child.stdin.end(lines.join('\r\n'));
    expect(await repl.exited).toBe(1);
    expect(repl.stdout).toMatch(/^undefined\n2,4\n\[log\] logged in 3\nundefined\nSecond.*\nSecond\nFirst.*\nFirst\n$/);
    expect(repl.stderr).toMatch(/ReferenceError: missing[^]*no command \.nonsense/);
  });

  test('$, $$ and $_ work as in DevTools, after an await too, and the page gets none of them', async () => {
    workshop.site.routes['/own'] = '<script>window.$ = () => "the page\'s"</script>';
    const repl = workshop.start(['repl']);
    const lines = [
      '$("h1")',
      '$_.textContent',
      '$_ + "!"',
      'await new Promise((resolve) => setTimeout(resolve)); $$("h1, h2").map((each) => each.localName).join()',
      'Promise.resolve(20)',
      'missing',
      '$_ + 1',
      'await new Promise((resolve) => setTimeout(() => resolve(["$", "$$", "$_"].some((name) => name in window))))',
      `.open ${workshop.site.url('/own')}`,
      'await 0, $("h1")',
      '.tab First',
    ];
    repl.child.stdin.end(lines.join('\n'));
    await repl.exited;
    expect(repl.stdout).toMatch(/^<h1>First<\/h1>\nFirst\nFirst!\nh1,h2\n20\n21\nfalse\n.*\nthe page's\n/);
  });

  test('a module prints its exports', async () => {
    workshop.site.routes['/sync.js'] = (_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/javascript' })
        .end('export const n = 1; export function sync() {}');
    workshop.site.routes['/app'] = '<title>App</title>';
    const repl = workshop.start(['repl']);
    repl.child.stdin.end(`.open ${workshop.site.url('/app')}\nawait import('/sync.js')\n.tab First`);
    expect(await repl.exited).toBe(0);
    expect(repl.stdout).toContain('{"n": 1, "sync": [Function sync]}');
  });
});

describe('in a terminal', () => {
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(workshop.sandbox.root, 'tmux'), ...args], {
      env: workshop.sandbox.env,
      encoding: 'utf8',
    });
  const screen = () => tmux('capture-pane', '-p', '-J').replace(/ +$/gm, '').trim();
  const sees = (pattern) => vi.waitFor(() => expect(screen()).toMatch(pattern), { timeout: 30_000 });
  const type = (text) => tmux('send-keys', '-l', '--', text);
  const press = (...keys) => tmux('send-keys', ...keys);
  const enter = async (text, pattern) => {
    type(text);
    press('Enter');
    await sees(pattern);
  };
  // A shell tells the exit code, since tmux sometimes misses the end of a pane's process.
  const command = ['sh', '-c', '"$@"; echo "exit $?"; read line', 'sh', process.execPath, CLI, 'repl'];

  beforeAll(async () => {
    tmux('new-session', '-d', '-x', '100', '-y', '50', '-c', project.folder, ...command, '--tab', 'First');
    await sees(/\.help for commands.\n>$/);
  });
  afterAll(() => void tmux('kill-server'));

  test('a statement may take several lines, and comes back as one', async () => {
    await enter('function double(n) {', /\n\.\.\.$/);
    await enter('  return n * 2 // twice', /twice\n\.\.\.$/);
    await enter('}', /undefined\n>$/);
    press('Up');
    await sees(/> function double\(n\) \{ return n \* 2; \}$/);
    press('C-c');
    await enter('double(21)', /\n42\n>$/);
  });

  test('Tab completes from the page, and runs nothing', async () => {
    await enter('const counter = { calls: 0, next() { this.calls++; return { total: 1 } } }', /\} \}\nundefined\n>$/);
    const completions = [
      ['count', 'counter'],
      ['document.querySelector("h1").textCon', 'document.querySelector("h1").textContent'],
      ['counter.next().tot', 'counter.next().tot'],
      ['.rel', '.reload'],
      ['.inject too', '.inject toolbox'],
    ];
    for (const [typed, completed] of completions) {
      type(typed);
      await sees(`> ${typed}`);
      press('Tab');
      await sees(`> ${completed}`);
      press('C-c');
      await sees(/\n>$/);
    }
    await enter('counter.calls', /calls\n0\n>$/);
  });

  test("the page's console shows above what is being typed", async () => {
    type('half typed');
    await workshop.cli('eval', '--tab', 'First', 'console.warn("\\x1b[2Jcareful", { a: 1 })');
    await sees(/\n0\n\[warning\] \[2Jcareful \{a: 1\}\n> half typed$/);
    press('C-c');
  });

  test('Ctrl-C stops an endless loop', async () => {
    await enter('console.log("looping"); for (;;) {}', '[log] looping');
    press('C-c');
    await sees(/Stopped\..*\n>$/);
    await enter('double(4)', /\n8\n>$/);
  });

  test('Ctrl-C stops a loop that awaits', async () => {
    await enter('var pause = () => new Promise((resolve) => setTimeout(resolve, 10)), n = 0', /n = 0\nundefined\n>$/);
    await enter('for (;;) { await pause(); if (n++ === 0) console.log("polling") }', '[log] polling');
    press('C-c');
    await sees(/polling\nStopped\..*\n>$/);
    await enter('await pause(); var m = n; await pause(); await pause(); n - m', /n - m\n0\n>$/);
  });

  test('a dialog is answered from the prompt', async () => {
    await enter('window.name = prompt("Who?")', /Who\?[^]*\.dialog accept[^]*\n>$/);
    await enter('.dialog accept Ada', /Ada\n.+\n>$/);
    await enter('window.name', /name\nAda\n>$/);
  });

  test('a script is injected and watched', async () => {
    await enter('.inject toolbox', /Try: Tools.version\n>$/);
    await enter('.watch', /Watching tools.js\ncompiled\n[^]*version\n>$/);
    project.write('tools.js', 'window.Tools = { version: 2 }; console.log("second")');
    await sees(/\[log\] second\n[\d:]+ Injected toolbox.*\n>$/);
    await enter('.watch off', /Not watching\.\n>$/);
    await enter('.build', /compiled\nBuilt\.\n>$/);
    await enter('.config', /preBuild +echo compiled/);
    await enter('.clear', /^>$/);
  });

  test('it outlives navigation and its tab', async () => {
    await enter('.reload', /reload\n.+\n>$/);
    await enter('typeof double', /double\nundefined\n>$/);
    await workshop.cli('tabs', 'new', '--url', workshop.site.url('/second'));
    await workshop.cli('tabs', 'close', 'First');
    await sees('The tab was closed');
    await enter('document.title', /title\nSecond\n>$/);
  });

  test('the history lasts, without what began with a space', async () => {
    await enter(' "hunter" + 2', /hunter2\n>$/);
    press('C-d');
    await sees(/exit 0$/);
    expect(readFileSync(join(workshop.sandbox.home, 'repl-history'), 'utf8')).not.toContain('hunter');

    tmux('respawn-pane', '-k', ...command);
    await sees(/\.help for commands.\n>$/);
    press('Up');
    await sees(/> document\.title$/);
  });
});

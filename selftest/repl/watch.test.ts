import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { createProject, openWorkshop } from './workshop.ts';

let workshop;
beforeAll(async () => void (workshop = await openWorkshop()));
beforeEach(() => void workshop.site.reports.splice(0));
afterAll(() => workshop.close());

const version = (name) => `const version = '${name}'; await fetch('/report', { method: 'POST', body: version })`;
const ran = () => workshop.site.reports;
/** Only time can show that nothing more happens: several debounces of it. */
const quiet = () => sleep(500);

test('saves, atomic saves and reloads inject again, and a broken script does not end the watch', async () => {
  const { folder, write } = createProject(workshop.sandbox.root, { 'a.js': version('one') });
  const watch = workshop.start(['inject', 'a.js', '--watch'], folder);
  await expect.poll(ran).toEqual(['one']);

  write('a.js', 'not JavaScript');
  await expect.poll(() => watch.stderr).toContain('SyntaxError');
  write('draft', version('two'));
  renameSync(join(folder, 'draft'), join(folder, 'a.js'));
  await expect.poll(ran).toEqual(['one', 'two']);
  await workshop.cli('reload');
  await expect.poll(ran).toEqual(['one', 'two', 'two']);

  watch.child.kill('SIGINT');
  expect(await watch.exited).toBe(0);
});

test('a build that writes into the watched paths runs once a save, and a save during it is kept', async () => {
  const { folder, write } = createProject(workshop.sandbox.root, {
    '.cjig.json': JSON.stringify({
      scripts: { registry: { app: { path: 'dist/app.js' } } },
      watch: { paths: ['**/*.js', '*.log'] },
      hooks: { preBuild: 'sh build.sh' },
    }),
    'build.sh': `rm -rf dist; mkdir dist; cp src/app.js dist; echo >> builds.log
      while [ -e hold ]; do touch held; sleep 0.05; done
      ! grep -H broken dist/app.js`,
    'src/app.js': version('one'),
  });
  const builds = () => readFileSync(join(folder, 'builds.log'), 'utf8').length;
  const watch = workshop.start(['inject', 'app', '--watch'], folder);
  await expect.poll(ran).toEqual(['one']);
  await expect.poll(builds).toBe(2);
  await quiet();

  write('src/app.js', version('two'));
  await expect.poll(ran).toEqual(['one', 'two']);
  await quiet();
  expect(builds()).toBe(3);

  write('src/app.js', version('broken'));
  await expect.poll(() => watch.stderr).toMatch(/preBuild failed[^]*dist\/app\.js:.*broken/);
  await workshop.cli('reload');
  await expect.poll(ran).toEqual(['one', 'two', 'two']);

  write('hold', '');
  write('src/app.js', version('three'));
  await expect.poll(() => existsSync(join(folder, 'held'))).toBe(true);
  write('src/app.js', version('four'));
  rmSync(join(folder, 'hold'));
  await expect.poll(ran).toEqual(['one', 'two', 'two', 'three', 'four']);
});

test('after a reload, a TypeScript file waits for the application to render', async () => {
  const { site, cli, sandbox } = workshop;
  site.routes['/data'] = (_, response) => setTimeout(() => response.end('Rendered'), 400);
  site.routes['/app'] = `<div id="root"></div>
    <script type="module">fetch('/data').then(async (answer) => (root.textContent = await answer.text()))</script>`;
  await cli('goto', site.url('/app'));
  const { folder } = createProject(sandbox.root, { 'a.ts': 'report(root.textContent as string)' });
  workshop.start(['inject', 'a.ts', '--watch'], folder);
  await expect.poll(ran).toEqual(['Rendered']);
  await cli('reload');
  await expect.poll(ran).toEqual(['Rendered', 'Rendered']);
});

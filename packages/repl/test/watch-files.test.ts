import { mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { watchFiles } from '../src/watch/files.ts';

async function watching(patterns, existing = []) {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'app [old] (1)-')));
  const write = (name) => {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), name);
  };
  existing.forEach(write);
  const seen = new Set();
  const watcher = await watchFiles({
    folders: [project],
    paths: patterns.map((pattern) => pattern.replace(/^!?/, (not) => `${not}${project}/`)),
    onChange: (file) => seen.add(relative(project, file)),
    onError: (error) => seen.add(error),
  });
  onTestFinished(async () => {
    await watcher.close();
    rmSync(project, { recursive: true });
  });
  return { project, write, seen, changed: () => [...seen].sort() };
}

test('globs, folders and exclusions select files in a project whose own path looks like a glob', async () => {
  const { write, changed } = await watching(
    ['src/**/*.{js,ts}', '!src/**/*.test.js', 'styles', 'top/*.js'],
    ['src/node_modules/x/old.js', 'src/deep/old.js', 'styles/old.css', 'top/below/old.js'],
  );
  const ignored = ['src/a.md', 'src/a.test.js', 'src/node_modules/x/a.js', 'styles/a.css~', 'styles/.a.css.swp'];
  [...ignored, 'top/below/a.js', 'a.js'].forEach(write);
  const wanted = ['src/a.js', 'src/deep/b.ts', 'styles/a.css', 'top/a.js'];
  wanted.forEach(write);
  await expect.poll(changed).toEqual(wanted);
});

test('a file is still watched after each atomic save', async () => {
  const { project, write, seen, changed } = await watching(['a.js'], ['a.js']);
  for (const draft of ['first', 'second', 'third']) {
    seen.clear();
    await expect
      .poll(() => {
        write(draft);
        renameSync(join(project, draft), join(project, 'a.js'));
        return changed();
      })
      .toEqual(['a.js']);
  }
});

test('an output folder may appear later, and be deleted and made again', async () => {
  const { project, write, changed } = await watching(['dist/out/*.js']);
  write('dist/out/a.js');
  await expect.poll(changed).toContain('dist/out/a.js');
  rmSync(join(project, 'dist'), { recursive: true });
  write('dist/out/b.js');
  await expect.poll(changed).toContain('dist/out/b.js');
  write('dist/out/c.js');
  await expect.poll(changed).toContain('dist/out/c.js');
});

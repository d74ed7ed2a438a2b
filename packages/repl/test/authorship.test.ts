import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { Authorship } from '../src/watch/authorship.ts';

const folder = mkdtempSync(join(tmpdir(), 'szk-'));
const file = join(folder, 'a.js');
afterAll(() => rmSync(folder, { recursive: true }));

/** Each step is a hook, or none, and what the file gets meanwhile. Gives who each change is put down to. */
async function authors(steps, authorship = new Authorship()) {
  const found = [];
  for (const [hook, content] of steps) {
    const write = async () => content && writeFileSync(file, content);
    await (hook ? authorship.during(hook, write) : write());
    if (content) found.push(authorship.of(file));
    // Keeps the steps apart on the file system's coarse clock.
    await sleep(30);
  }
  return found;
}

const builds = (...contents) => contents.map((content) => ['preBuild', content]);

test('what the first build writes is doubted once', async () => {
  expect(await authors(builds('1', '2', '3'))).toEqual(['unsure', 'written', 'written']);
});

test('a file that the first build left alone may be saved during one build after another', async () => {
  expect(await authors(builds('', '1', '2', '3', '4'))).toEqual(['unsure', 'unsure', 'unsure', 'written']);
});

test('a source is never taken for output, and a formatter that changes nothing starts no build', async () => {
  const found = await authors([[undefined, '1'], ...builds('1', '2', '3', '4', '5')]);
  expect(found).toEqual(['saved', 'written', 'unsure', 'unsure', 'unsure', 'unsure']);
});

test("the script is the build's output, but a change during postInject may be a save", async () => {
  const authorship = new Authorship();
  authorship.expectOutput(file);
  expect(await authors([...builds('1'), ['postInject', '2']], authorship)).toEqual(['written', 'unsure']);
});

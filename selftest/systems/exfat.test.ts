// @module-tag long
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openTerminal } from '../cli/terminal.ts';
import { startSite } from '../support/site.ts';

test('downloads onto exFAT, which has no links, get their names and outlast the browser', async ({ skip }) => {
  const terminal = openTerminal();
  onTestFinished(terminal.close);
  const [image, downloads] = [join(terminal.root, 'disk'), join(terminal.home, 'profiles/default/downloads')];
  mkdirSync(downloads, { recursive: true, mode: 0o700 });
  const mount = 'truncate -s 32M "$0"; mkfs.exfat "$0"; mount -o loop -t exfat-fuse "$0" "$1"';
  skip(
    spawnSync('sh', ['-ec', mount, image, downloads]).status !== 0,
    'Mounting exFAT needs root, FUSE and a loop device.',
  );
  onTestFinished(() => void execFileSync('umount', ['--lazy', downloads]));
  const site = await startSite({
    '/': '<a href="/file">Save</a>',
    '/file': (_, response) => response.writeHead(200, { 'content-disposition': 'attachment; filename=a.txt' }).end('A'),
  });
  onTestFinished(site.close);

  await terminal.out(['goto', site.url()]);
  for (const name of ['a.txt', 'a-2.txt'])
    expect(await terminal.out(['click', 'a'])).toContain(`Downloaded ${join(downloads, name)}`);
  await terminal.out(['close']);
  expect(
    readdirSync(downloads)
      .map((name) => [name, readFileSync(join(downloads, name), 'utf8')])
      .sort(),
  ).toEqual([
    ['a-2.txt', 'A'],
    ['a.txt', 'A'],
  ]);
});

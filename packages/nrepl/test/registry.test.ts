import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { listServers, register } from '../src/server/registry.ts';

const sample = JSON.parse(
  readFileSync(new URL('../../../selftest/formats/nrepl-server.json', import.meta.url), 'utf8'),
);
const profile = mkdtempSync(join(tmpdir(), 'szk-'));
const NO_PROCESS = 2 ** 30;

afterAll(() => rmSync(profile, { recursive: true }));

test('a record is written as the sample is', async () => {
  const unregister = await register(profile, sample.port);
  const file = join(profile, 'nrepl', `${process.pid}-${sample.port}.json`);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ ...sample, pid: process.pid });
  unregister();
  expect(existsSync(file)).toBe(false);
});

test("a killed server's record is cleared, and a newer version's is left alone", async () => {
  mkdirSync(join(profile, 'nrepl'), { recursive: true });
  const [killed, newer] = [join(profile, 'nrepl/a.json'), join(profile, 'nrepl/b.json')];
  writeFileSync(killed, JSON.stringify({ ...sample, pid: NO_PROCESS }));
  writeFileSync(newer, JSON.stringify({ ...sample, pid: NO_PROCESS, version: 2 }));
  expect(await listServers(profile)).toEqual([]);
  expect([killed, newer].map(existsSync)).toEqual([false, true]);
});

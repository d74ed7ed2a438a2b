import { expect, test } from 'vitest';
import { Gate } from '../src/tab/gate.ts';

const during = (gate: Gate, code: string, name: string) => gate.hold(code, async () => gate.admit(name).names[0]);

test('only what an editor has named in this document is admitted', async () => {
  const gate = new Gate(true);
  await expect(during(gate, '(ls) (save! x)', 'ls')).rejects.toThrow('only if the editor has named it');
  await expect(during(gate, "(require '[epupp.fs :as fs]) (fs/show x)", 'cat')).resolves.toBe('cat');
  await expect(during(gate, '(defined-earlier)', 'cat')).resolves.toBe('cat');
  await expect(during(gate, '(perform!)', 'rm!')).rejects.toThrow('only if the editor has named it');
});

test('nothing is admitted between evaluations, and a request cannot open the gate by itself', async () => {
  const gate = new Gate(true);
  await during(gate, '(epupp.fs/ls)', 'ls');
  expect(() => gate.admit('ls')).toThrow('only while an editor waits');
  await expect(gate.prolong(async () => gate.admit('ls'))).rejects.toThrow('only while an editor waits');
});

test('writes need the flag', async () => {
  await expect(during(new Gate(false), '(epupp.fs/rm! "a")', 'rm!')).rejects.toThrow('--allow-write');
});

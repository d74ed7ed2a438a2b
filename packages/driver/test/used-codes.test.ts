import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Secret, TOTP } from 'otpauth';
import { expect, onTestFinished, test, vi } from 'vitest';
import { untilUnused } from '../src/client/used-codes.ts';

test('a code that another process has typed counts as used until its period ends', async () => {
  const home = mkdtempSync(join(tmpdir(), 'szk-codes-'));
  onTestFinished(() => (vi.useRealTimers(), vi.unstubAllEnvs(), rmSync(home, { recursive: true })));
  vi.stubEnv('SZKRABOK_HOME', home);
  copyFileSync(join(import.meta.dirname, '../../../selftest/formats/used-codes.json'), join(home, 'used-codes.json'));
  const totp = new TOTP({ secret: Secret.fromLatin1('12345678901234567890') });
  const waitAt = (time: number) => (vi.setSystemTime(time), untilUnused(totp));

  expect(await waitAt(1_800_000_010_000)).toBe(20_000);
  expect(await untilUnused(new TOTP())).toBe(0);
  expect(await waitAt(1_800_000_030_000)).toBe(0);
  // A clock that was set back must not hold a login up.
  expect(await waitAt(1_700_000_000_000)).toBe(0);
});

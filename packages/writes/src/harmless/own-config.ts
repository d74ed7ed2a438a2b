import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse, patch } from '@decimalturn/toml-patch';
import { reasonOf } from '@szkrabok/driver';
import { readTextFile, replaceFile, SzkrabokError, withLock } from '@szkrabok/runtime/admin';
import { replaces } from './kinds.ts';

function withLine(text: string, line: string): string {
  const config = parse(text) as { policy?: { harmless?: string[] } };
  if (config.policy?.harmless?.includes(line)) return text;
  if (!config.policy)
    return `${text.replace(/(?<=[^\n])$/, '\n')}${text && '\n'}[policy]\nharmless = [\n  ${JSON.stringify(line)},\n]\n`;
  config.policy.harmless = [...(config.policy.harmless ?? []).filter((older) => !replaces(line, older)), line];
  const patched = patch(text, config, { multilineArray: true });
  if (!isDeepStrictEqual(structuredClone(parse(patched)), structuredClone(config)))
    throw new Error('its layout is too unusual to edit');
  return patched;
}

/** Adds a line to `harmless` in the person's own config, and keeps the comments and the layout. */
export async function addHarmless(file: string, line: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await withLock(file, () =>
      replaceFile(file, withLine(existsSync(file) ? readTextFile(file, 1, 'bad_config') : '', line)),
    );
  } catch (error) {
    const advice = `Add ${JSON.stringify(line)} to harmless under [policy] yourself, or allow it once.`;
    throw new SzkrabokError('bad_config', `${file} was not changed: ${reasonOf(error)}. ${advice}`);
  }
}

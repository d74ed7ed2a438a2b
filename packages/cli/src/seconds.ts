import { SzkrabokError } from '@szkrabok/runtime/admin';

/** Reads the value of --timeout. */
export function seconds(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new SzkrabokError('usage', `--timeout takes a number of seconds, not "${text}".`);
}

import { SzkrabokError } from '@szkrabok/driver';
import { transform } from 'sucrase';
import type { Script } from '../project/script.ts';

/** The script as JavaScript. Every line keeps its number. */
export function withoutTypes({ name }: Script, source: string): string {
  try {
    const { code } = transform(source, { transforms: ['typescript'], disableESTransforms: true });
    // An empty `export {}` only marks the file as a module, and is a syntax error in a script.
    return code.replace(/^export\s*\{\s*\};?/gm, '');
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    const { message, loc } = cause as SyntaxError & { loc?: { line: number; column: number } };
    const place = loc ? `\n    at ${name}:${loc.line}:${loc.column}` : '';
    const reason = message.replace(/ \(\d+:\d+\)$/, '');
    throw new SzkrabokError('failed', `${name} is not valid TypeScript: SyntaxError: ${reason}${place}`, { cause });
  }
}

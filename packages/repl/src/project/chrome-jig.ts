import { readFileSync, statSync } from 'node:fs';
import { decodeText, SzkrabokError } from '@szkrabok/driver';
import { any as findUp } from 'empathic/find';
import JSON5 from 'json5';
import * as z from 'zod';

const FILE_NAMES = ['.cjig.json', 'cjig.json', '.cjig.config.json'];
const MAX_BYTES = 2 ** 20;

/** chrome-jig treats null and "" as a missing key. */
const text = z
  .string()
  .nullish()
  .transform((value) => value || undefined);
const script = z.object({ path: z.string().min(1), label: text, alias: text, windowApi: text, quickStart: text });

/** The file's other keys (`connection`, `extensions`) configure chrome-jig's own browser, and are ignored. */
const schema = z.object({
  scripts: z.object({ baseUrl: text, registry: z.record(z.string(), script).nullish() }).nullish(),
  watch: z
    .object({ paths: z.array(z.string().min(1)).nullish(), debounce: z.coerce.number().min(0).nullish() })
    .nullish(),
  hooks: z.object({ preBuild: text, postInject: text }).nullish(),
});

export type ChromeJig = z.infer<typeof schema> & { file: string };

/** The nearest chrome-jig project file in `cwd` or above it. */
export function readChromeJig(cwd: string): ChromeJig | undefined {
  const file = findUp(FILE_NAMES, { cwd });
  if (file === undefined) return undefined;
  const result = schema.safeParse(parse(file));
  if (result.success) return { ...result.data, file };
  const mistakes = result.error.issues.map(
    ({ path, message }) => `${file}: ${path.join('.') || 'top level'}: ${message}`,
  );
  throw new SzkrabokError('bad_config', `${mistakes.slice(0, 10).join('\n')}\nCorrect the file.`);
}

function parse(file: string): unknown {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MAX_BYTES)
    throw new SzkrabokError('bad_config', `${file} is not a file of at most 1 MB. Check that it is chrome-jig's.`);
  const source = decodeText(readFileSync(file), file, 'bad_config');
  try {
    return JSON5.parse(source);
  } catch (cause) {
    const { message, lineNumber } = cause as SyntaxError & { lineNumber: number };
    const reason = message.replace(/^JSON5: | at \d+:\d+$/g, '');
    throw new SzkrabokError('bad_config', `${file}:${lineNumber}: ${reason}. Correct the JSON.`, { cause });
  }
}

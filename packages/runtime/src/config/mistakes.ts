import { parse } from 'smol-toml';
import type * as z from 'zod/mini';
import { suggest } from '../base/suggest.ts';
import { configSchema } from './schema.ts';

type Path = PropertyKey[];
type Schema = {
  def: { type: string; shape?: Record<string, Schema>; innerType?: Schema; valueType?: Schema; options?: Schema[] };
};

export interface ConfigFile {
  file: string;
  text: string;
  /** As written: not yet checked. */
  values: Record<string, unknown>;
  /** `own` is the person's config.toml. A `found` file was discovered in or above the working folder, not named by the user. */
  origin: 'own' | 'named' | 'found';
}

export function valueAt(values: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], values);
}

/** The line that sets a key: the first line that mentions the key and, once parsed, defines it. */
export function lineOf({ text }: ConfigFile, path: Path): number | undefined {
  const keys = path.filter((key) => typeof key === 'string');
  const lines = text.split('\n');
  let named: number | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.trimStart().startsWith('#')) continue;
    if (line.includes(keys.at(-1) ?? '')) named ??= index + 1;
    if (named === undefined) continue;
    try {
      if (valueAt(parse(lines.slice(0, index + 1).join('\n')), keys) !== undefined) return named;
      named = undefined;
    } catch {
      // The value goes on in the next line.
    }
  }
  return undefined;
}

function keysAt(path: Path, schema = configSchema as unknown as Schema): string[] {
  const { shape, innerType, valueType, options } = schema.def;
  const wrapped = innerType ?? options?.at(-1);
  if (wrapped) return keysAt(path, wrapped);
  if (path.length === 0) return Object.keys(shape ?? {});
  const child = valueType ?? shape?.[String(path[0])];
  return child ? keysAt(path.slice(1), child) : [];
}

function unknownKey(key: string, table: Path): string {
  const where = table.length > 0 ? ` in [${table.join('.')}]` : '';
  const home = [['default'], []].find((other) => keysAt(other).includes(key));
  const move = home?.length
    ? 'Put it under [default] or [preset.NAME].'
    : 'Put it at the top level, outside any table.';
  return `unknown key "${key}"${where}. ${home ? move : suggest(key, keysAt(table))}`;
}

/** One line for each mistake, with its file and line. Values are left out, as they may be secret. */
export function describeMistakes(issues: z.core.$ZodIssue[], files: ConfigFile[], base: Path = []): string[] {
  const at = (path: Path, message: string): string => {
    const source = files.findLast(({ values }) => valueAt(values, path) !== undefined);
    if (!source) return at(path.slice(0, -1), message);
    return `${[source.file, lineOf(source, path)].filter(Boolean).join(':')}: ${message}`;
  };
  return issues.flatMap((issue) => {
    const path = [...base, ...issue.path];
    if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => at([...path, key], unknownKey(key, path)));
    if (issue.code === 'invalid_union') {
      const meant = issue.errors.find(([first]) => first && (first.code !== 'invalid_type' || first.path.length > 0));
      if (meant) return describeMistakes(meant, files, path);
    }
    const keys = path.filter((key) => typeof key === 'string');
    const name = `"${keys.at(-1)}"${keys.length > 1 ? ` in [${keys.slice(0, -1).join('.')}]` : ''}`;
    const missing = files.every(({ values }) => valueAt(values, path) === undefined);
    const subject = typeof path.at(-1) === 'number' ? `item ${Number(path.at(-1)) + 1} of ${name}` : name;
    return at(path, `${subject} ${missing ? 'is missing. It ' : ''}must be ${issue.message}.`);
  });
}

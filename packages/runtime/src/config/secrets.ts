/** The entries of [secrets]. */
import { homedir } from 'node:os';
import * as z from 'zod/mini';
import { origins, table, text } from './values.ts';

const VARIABLE = 'the name of an environment variable (not the secret itself)';
const COMMAND = 'a program and its arguments, as a list such as ["pass", "show", "shop"]';

const isVariable = (value: string): boolean => /^[a-z_]\w*$/i.test(value);
/** A base32 seed is a valid name too, and an error about an unset variable would print it. */
const looksLikeSeed = (value: string): boolean => /^(?=.*\d.*[a-z])[a-z2-7]{16,}$/i.test(value);

const variable = text(VARIABLE, isVariable);
const command = z
  .array(z.string('a string in quotes'), COMMAND)
  .check(z.refine(([program]) => Boolean(program), COMMAND));
const seed = z.union(
  [text(VARIABLE, (value) => isVariable(value) && !looksLikeSeed(value)), table({ command })],
  `${VARIABLE}, or { command = ["pass", "show", "shop-seed"] }`,
);

const entry = table({
  env: z.optional(variable),
  command: z.optional(command),
  totp: z.optional(seed),
  origins: z.optional(origins),
}).check(
  z.refine(
    ({ env, command, totp }) => [env, command, totp].filter(Boolean).length === 1,
    'a table with exactly one of env, command and totp',
  ),
);

export const secretSchema = z.union(
  [variable, entry],
  'the name of an environment variable, or a table such as { env = "NAME" }, { command = ["pass", "show", "shop"] } or { totp = "NAME" }',
);

export interface Secret {
  /** An environment variable, or a program that prints the value and the folder that it runs in. */
  source: { env: string } | { command: string[]; folder: string };
  /** The source gives a seed, and what is typed is the seed's current code. */
  isTotp: boolean;
  origins?: string[];
}

/** `folder` has the config file that declares it. */
export function secretOf(written: z.infer<typeof secretSchema>, folder: string): Secret {
  if (typeof written === 'string') return secretOf({ env: written }, folder);
  const { env, command, totp, origins } = written;
  const from = env ?? command ?? (typeof totp === 'object' ? totp.command : (totp as string));
  const expanded = (word: string): string => word.replace(/^~(?=[\\/])/, homedir);
  const source = typeof from === 'string' ? { env: from } : { command: from.map(expanded), folder };
  return { source, isTotp: totp !== undefined, origins };
}

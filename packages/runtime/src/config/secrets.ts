/** The entries of [secrets]. */
import * as z from 'zod/mini';
import { origins, table, text } from './values.ts';

const variable = text('the name of an environment variable (not the secret itself)', (value) =>
  /^[a-z_]\w*$/i.test(value),
);

export const secretSchema = z.union(
  [variable, table({ env: variable, origins: z.optional(origins) })],
  'the name of an environment variable, or { env = "NAME", origins = ["https://example.com"] }',
);

export interface Secret {
  env: string;
  origins?: string[];
}

/** `folder` has the config file that declares it. */
export const secretOf = (written: z.infer<typeof secretSchema>, _folder: string): Secret =>
  typeof written === 'string' ? { env: written } : written;

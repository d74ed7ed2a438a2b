/** Gets the values of [secrets], and tells the masker of each. */
import { type Settings, SzkrabokError, variableName } from '@szkrabok/runtime/admin';
import type { TOTP } from 'otpauth';
import type { Masker } from '../guards/masker.ts';
import { CODE_VARIABLE } from '../steps/one-time-code.ts';
import type { Call } from './call.ts';
import type { Client } from './client.ts';
import { runSecretCommand } from './secret-command.ts';
import { freshCode, parseSeed, spellingsOfSeed } from './totp.ts';

export type Secret = Settings['secrets'][string];

/** What each call's sources gave, so that a program runs at most once for a call. */
const stored = new WeakMap<Call, Map<string, Promise<string>>>();
/** The secrets that each client has typed and that are in no variable, by the variable that its specs read. */
const typed = new WeakMap<Client, Map<string, string | TOTP>>();

function tableOf<Key extends object, Value>(tables: WeakMap<Key, Map<string, Value>>, key: Key): Map<string, Value> {
  const table = tables.get(key) ?? new Map<string, Value>();
  tables.set(key, table);
  return table;
}

/** The environment variable from which an exported spec reads the secret. It is never that of a seed. */
export const specVariable = (name: string, { source, isTotp }: Secret): string =>
  isTotp ? `${CODE_VARIABLE}_${name}` : 'env' in source ? source.env : `TEST_SECRET_${name}`;

function mask(masker: Masker, name: string, secret: Secret, value: string | undefined): void {
  if (!secret.isTotp) masker.add(value, { declared: { name, env: specVariable(name, secret) } });
  else for (const spelling of spellingsOfSeed(value ?? '')) masker.add(spelling);
}

/** Masks the secrets and seeds that are in the environment. A program's value is masked once it has been asked for. */
export function maskSecrets(masker: Masker, secrets: Settings['secrets'], env: NodeJS.ProcessEnv): void {
  for (const [name, secret] of Object.entries(secrets))
    if ('env' in secret.source) mask(masker, name, secret, env[variableName(secret.source.env)]);
}

async function readSource(call: Call, name: string, secret: Secret): Promise<string> {
  const { source } = secret;
  if ('command' in source) {
    const value = await runSecretCommand(call, name, source);
    mask(call.client.driver.masker, name, secret, value);
    return value;
  }
  const value = call.env[variableName(source.env)];
  if (value) return value;
  throw new SzkrabokError(
    'bad_config',
    `{{${name}}} comes from the environment variable ${source.env}, which is not set. Set it where szkrabok starts.`,
  );
}

function storedValue(call: Call, name: string, secret: Secret): Promise<string> {
  const values = tableOf(stored, call);
  const value = values.get(name) ?? readSource(call, name, secret);
  values.set(name, value);
  return value;
}

export async function totpOf(call: Call, name: string, secret: Secret): Promise<TOTP> {
  const totp = await parseSeed(await storedValue(call, name, secret));
  if (totp) return totp;
  const { source } = secret;
  const what = 'env' in source ? `the environment variable ${source.env} holds` : `${source.command[0]} prints`;
  throw new SzkrabokError(
    'bad_config',
    `{{${name}}} needs a base32 seed or an otpauth://totp address, and what ${what} is neither. Use the key that the site shows beside its QR code.`,
  );
}

/** What is typed for `{{name}}` now. */
export async function secretValue(call: Call, name: string, secret: Secret): Promise<string> {
  const env = specVariable(name, secret);
  const value = await (secret.isTotp ? totpOf(call, name, secret) : storedValue(call, name, secret));
  if (secret.isTotp || 'command' in secret.source) tableOf(typed, call.client).set(env, value);
  if (typeof value === 'string') return value;
  const code = await freshCode(value, call.signal);
  call.client.driver.masker.add(code, { declared: { name, env }, isToken: true });
  return code;
}

/** The variables that a client's exported specs read for the secrets that it has typed. No program is run for them. */
export async function secretVariables({ client, signal }: Call): Promise<Record<string, string>> {
  const variables: Record<string, string> = {};
  for (const [variable, value] of tableOf(typed, client)) {
    variables[variable] = typeof value === 'string' ? value : await freshCode(value, signal);
    client.driver.masker.add(variables[variable]);
  }
  return variables;
}

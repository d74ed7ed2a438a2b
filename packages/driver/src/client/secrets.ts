/** Puts the secrets into a text that names them. */
import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { matchesOrigin } from '../guards/origins.ts';
import type { Call } from './call.ts';
import { timeForSecret } from './secret-command.ts';
import { type Secret, secretValue, totpOf } from './secret-values.ts';
import { untilUnused } from './used-codes.ts';

export const SECRET_NAME = /\{\{(\w+)\}\}/g;

export const secretNamed = (call: Call, name: string): Secret | undefined =>
  Object.hasOwn(call.settings.secrets, name) ? call.settings.secrets[name] : undefined;

export function mayBeTypedOn({ origins }: Secret, origin: string): boolean {
  const url = URL.parse(origin);
  return !origins || origins.some((pattern) => url && matchesOrigin(pattern, url));
}

/**
 * The secrets that the text names. It throws if one of them may not be typed into a document of `origin`.
 * Other names are text, since templates have them too; but as a whole password they can only be a mistake.
 */
function secretsIn(call: Call, text: string, origin: string, password: boolean): Map<string, Secret> {
  const secrets = new Map<string, Secret>();
  for (const [written, name = ''] of text.matchAll(SECRET_NAME)) {
    const secret = secretNamed(call, name);
    if (!secret && password && written === text) {
      const names = Object.keys(call.settings.secrets).join(', ');
      throw new SzkrabokError(
        'bad_config',
        `[secrets] has no ${name}. ${names ? `It has: ${names}.` : `Add ${name} = "SOME_ENVIRONMENT_VARIABLE" under [secrets].`}`,
      );
    }
    if (secret && !mayBeTypedOn(secret, origin))
      throw new SzkrabokError(
        'denied',
        `${written} may be typed only on ${secret.origins?.join(', ')}, and this field is on ${origin}.`,
      );
    if (secret) secrets.set(name, secret);
  }
  return secrets;
}

/** The text with each `{{NAME}}` from [secrets] replaced, for typing into a document of `origin`, and the values put in. */
export async function fillSecrets(
  call: Call,
  text: string,
  origin: string,
  password: boolean,
): Promise<{ value: string; secrets: string[] }> {
  const values = new Map<string, string>();
  // Codes come last, because one would age while a program waits to be unlocked.
  const named = [...secretsIn(call, text, origin, password)].sort(([, a], [, b]) => +a.isTotp - +b.isTotp);
  for (const [name, secret] of named) values.set(name, await secretValue(call, name, secret));
  const value = text.replace(SECRET_NAME, (written, name: string) => values.get(name) ?? written);
  return { value, secrets: [...values.values()] };
}

export const withSecrets = async (call: Call, text: string, origin: string, password: boolean): Promise<string> =>
  (await fillSecrets(call, text, origin, password)).value;

/**
 * Waits until the TOTP secret in the text has a code that has not been typed yet, since sites take each code only once.
 * It gives `none` if the text has no such secret, and `late`, at once, if the call has too little time left.
 */
export async function awaitUnusedCode(call: Call, text: string, origin: string): Promise<'ready' | 'late' | 'none'> {
  const [name, secret] = [...secretsIn(call, text, origin, true)].find(([, { isTotp }]) => isTotp) ?? [];
  if (!name || !secret) return 'none';
  const totp = await totpOf(call, name, secret);
  for (let ms; (ms = await untilUnused(totp)) > 0;) {
    if (ms > timeForSecret(call)) return 'late';
    call.progress(`Waiting ${Math.ceil(ms / 1000)} s for a new {{${name}}}.`);
    await sleep(ms, undefined, { signal: call.signal });
  }
  return 'ready';
}

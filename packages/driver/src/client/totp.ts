/** Time-based one-time codes. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { TOTP } from 'otpauth';
import { logFailure } from '../base/errors.ts';
import { noteUsed } from './used-codes.ts';

/** A code with less time left might expire before the site has it. */
const LEAST_LEFT_MS = 5_000;
/** The shortest seeds in use have 80 bits. Anything shorter is a code or a password that was stored in a seed's place. */
const SHORTEST_SEED_BYTES = 10;

const bare = (seed: string): string => seed.replace(/[\s=-]/g, '').toUpperCase();

/** The ways in which a page may show a seed that is stored as `stored`. */
export function spellingsOfSeed(stored: string): string[] {
  const seed = bare(URL.parse(stored)?.searchParams.get('secret') ?? stored);
  const spellings = [seed, seed.replace(/.{4}(?!$)/g, '$& ')];
  return [stored.trim(), ...spellings, ...spellings.map((each) => each.toLowerCase())];
}

/** Undefined unless `stored` is a base32 seed or an `otpauth://totp` address. */
export async function parseSeed(stored: string): Promise<TOTP | undefined> {
  const { TOTP, URI } = await import('otpauth');
  try {
    const otp = /^\s*otpauth:/i.test(stored) ? URI.parse(stored.trim()) : new TOTP({ secret: bare(stored) });
    return otp instanceof TOTP && otp.secret.bytes.length >= SHORTEST_SEED_BYTES ? otp : undefined;
  } catch {
    // The library's message may quote a part of the seed.
    return undefined;
  }
}

/** The current code, or the next one if the current one is about to expire. */
export async function freshCode(totp: TOTP, signal: AbortSignal): Promise<string> {
  const least = Math.min(LEAST_LEFT_MS, (totp.period * 1000) / 2);
  while (totp.remaining() < least) await sleep(totp.remaining(), undefined, { signal });
  const timestamp = Date.now();
  // A full disk is no reason to withhold the code.
  await noteUsed(totp, timestamp).catch(logFailure);
  return totp.generate({ timestamp });
}

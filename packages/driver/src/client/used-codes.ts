/** Which TOTP codes have been typed. It is a file, since the next login may come from another profile or a new keeper. */
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { dataFolder, storedFile, withLock } from '@szkrabok/runtime/admin';
import type { TOTP } from 'otpauth';
import * as z from 'zod';

/** When each seed's latest typed code expires, under a hash of the seed. */
const usedFile = storedFile(z.object({ expires: z.record(z.string(), z.number()) }), { fsync: false });

const pathOf = (): string => join(dataFolder(), 'used-codes.json');
const keyOf = ({ secret }: TOTP): string => createHash('sha256').update(secret.bytes).digest('hex').slice(0, 16);
const expiryAt = (totp: TOTP, timestamp: number): number => timestamp + totp.remaining({ timestamp });

export async function noteUsed(totp: TOTP, timestamp: number): Promise<void> {
  const file = pathOf();
  await withLock(file, async () => {
    const valid = Object.entries((await usedFile.read(file))?.expires ?? {}).filter(([, time]) => time > timestamp);
    await usedFile.write(file, { expires: { ...Object.fromEntries(valid), [keyOf(totp)]: expiryAt(totp, timestamp) } });
  });
}

/** Milliseconds until there is a code that has not been typed. */
export async function untilUnused(totp: TOTP): Promise<number> {
  const expires = (await usedFile.read(pathOf()))?.expires[keyOf(totp)];
  const now = Date.now();
  return expires === expiryAt(totp, now) ? expires - now : 0;
}

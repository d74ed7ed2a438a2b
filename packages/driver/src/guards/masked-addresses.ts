import { SzkrabokError } from '@szkrabok/runtime/admin';
import { credentialsIn, HIDDEN } from './credentials.ts';

const KEPT = 1_000;
const ADDRESS = /\bhttps?:\/\/[^\s"'<>]*[^\s"'<>).,:;\]]/g;

/** The addresses that replies have shown with a hidden value, so that a client can still go to one. */
export class MaskedAddresses {
  /** Null where several look alike once they are masked. */
  private readonly real = new Map<string, string | null>();

  note(text: string, mask: (address: string) => string): void {
    for (const [address] of text.matchAll(ADDRESS)) {
      const masked = mask(address);
      if (!masked.includes(HIDDEN) || address.includes(HIDDEN) || address.endsWith('…')) continue;
      this.real.set(masked, [undefined, address].includes(this.real.get(masked) as string) ? address : null);
      if (this.real.size > KEPT) this.real.delete(this.real.keys().next().value ?? '');
    }
  }

  /** The address that a masked one stands for. Any other is given back. */
  resolve(address: string): string {
    const real = this.real.get(address);
    if (real) return real;
    // Stars may also be what someone searches for.
    const isMasked = credentialsIn(address.replaceAll(`=${HIDDEN}`, '=hidden')).some(({ value }) => value === 'hidden');
    if (real === undefined && !(isMasked && address.includes(HIDDEN))) return address;
    const why = real === null ? 'it stands for several addresses' : 'no reply has shown this address';
    throw new SzkrabokError(
      'usage',
      `${HIDDEN} is a hidden value, and ${why}. Click the link, or use nav_back or nav_reload.`,
    );
  }
}

import type { Session } from '@szkrabok/driver';
import type { FromPage } from '../wire/page.ts';

/** A shorter piece of a code would mask every number that a page shows. */
const SHORTEST_CODE = 4;

/** Has the masker know what a person types into the secret fields of one document. */
export class TypedSecrets {
  readonly #session: Session;
  /** For each field, the value that was added last, unless the masker had it already. */
  readonly #added = new Map<number, string>();

  constructor(session: Session) {
    this.#session = session;
  }

  note({ field, kind, value, names }: Extract<FromPage, { type: 'secret' }>): void {
    const { masker } = this.#session;
    const earlier = this.#added.get(field) ?? '';
    if (value === '' || value === earlier) return;
    this.#session.secretTypedAt = performance.now();
    if (kind === 'code' && value.length < SHORTEST_CODE) return;
    // Each key would otherwise leave a secret behind. A value that was replaced may have been sent, and stays one.
    if (value.startsWith(earlier)) masker.remove(earlier);
    this.#added.set(field, masker.has(value) ? '' : value);
    masker.add(value, { names, ...(kind === 'code' && { shown: true }) });
  }
}

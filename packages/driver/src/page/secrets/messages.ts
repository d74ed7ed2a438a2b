export const BINDING = 'toSecretWatch';

export interface Typed {
  type: 'typed';
  /** Its number in the document. */
  field: number;
  kind: 'password' | 'code';
  value: string;
  isDoubtful?: boolean;
  names: string[];
  /** The value may have been sent, as the field was left or Enter was pressed. */
  isFinal: boolean;
  /** By the browser's clock, as requests are timed. */
  at: number;
}

/** `legible` says whether a field shows a secret. With `host`, an element may have a closed shadow root. `withdrawn` says that what is being typed is no secret after all. */
export type FromPage =
  Typed | { type: 'legible'; on: boolean } | { type: 'host' } | { type: 'withdrawn'; field: number };

export function post(message: FromPage): void {
  (globalThis as unknown as Record<string, (payload: string) => void>)[BINDING]?.(JSON.stringify(message));
}

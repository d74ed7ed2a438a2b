/** By error code. Any other error exits 1. */
export const EXIT_CODES = {
  usage: 2,
  bad_config: 3,
  bad_name: 3,
  bad_state: 3,
  in_flight: 4,
  locked: 5,
  unreachable: 6,
  malformed_json: 7,
} as const;

export function exitCodeOf(code: string): number {
  return Object.hasOwn(EXIT_CODES, code) ? EXIT_CODES[code as keyof typeof EXIT_CODES] : 1;
}

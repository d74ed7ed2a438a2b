type Code =
  'usage' | 'bad_config' | 'bad_name' | 'bad_state' | 'in_flight' | 'locked' | 'unreachable' | 'malformed_json';

/** The message gives the cause and what to do. The CLI turns the code into its exit code. */
export class ChatError extends Error {
  override readonly name: string = 'ChatError';
  readonly code: string;

  constructor(code: Code | (string & {}), message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The code of one of our errors or of a system error. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A call that failed. The connection is still good, unless `code` is `unreachable`. */
export class McpCallError extends Error {
  override readonly name: string = 'McpCallError';
  /** For programs: `usage`, `dead_ref`, `not_found`, `blocked`, `denied`, `timeout`, `cancelled`, `tests_failed`, ... */
  readonly code: string;
  /** Data that the tool returned with the failure, such as a test run's report. */
  readonly data: Record<string, unknown> | undefined;

  constructor(code: string, message: string, options: ErrorOptions & { data?: Record<string, unknown> } = {}) {
    super(message, options);
    this.code = code;
    this.data = options.data;
  }
}

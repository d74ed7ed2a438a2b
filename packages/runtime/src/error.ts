/** An error for a person or a model to read: the message gives the cause and the next step, the code is for programs. */
export class SzkrabokError extends Error {
  override readonly name: string = 'SzkrabokError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** How the name of each variable begins that stands for a one-time code in a step. */
export const CODE_VARIABLE = 'TEST_CODE';

/** For a part of a step's value. */
export const isOneTimeCode = (part: string | { secret: string }): boolean =>
  typeof part !== 'string' && part.secret.startsWith(CODE_VARIABLE);

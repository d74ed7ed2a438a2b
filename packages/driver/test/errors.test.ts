import { SzkrabokError } from '@szkrabok/runtime/admin';
import { expect, test } from 'vitest';
import { withDebugLog } from '../src/base/debug-log.ts';
import { unlessGone } from '../src/base/errors.ts';

test('unlessGone swallows and logs the loss of a page, and lets any other error through', async () => {
  const lines: string[] = [];
  const fail = (error: Error) =>
    withDebugLog(
      (line) => lines.push(line),
      () => Promise.reject(error).catch(unlessGone),
    );
  await fail(new Error('cdpSession.send: Target page, context or browser has been closed'));
  await fail(new SzkrabokError('document_gone', 'The page changed.'));
  for (const error of [new TypeError('x is not a function'), new SzkrabokError('hung', 'The page does not answer.')])
    await expect(fail(error)).rejects.toBe(error);
  expect(lines).toEqual([expect.stringContaining('has been closed'), expect.stringContaining('The page changed.')]);
});

import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { CONTENT_CAP, capText } from '../calls/cap.ts';
import { explainError, OperationError } from '../calls/errors.ts';
import { parseArguments } from '../operation/arguments.ts';
import { defineOperation, type Result } from '../operation/define.ts';

const MOST_STEPS = 50;

export const steps = defineOperation({
  name: 'workflow_steps',
  description:
    'Run several operations in order, stopping at the first that fails. Later steps need selectors, since their refs are not known yet.',
  input: {
    steps: z
      .array(z.strictObject({ operation: z.string(), args: z.record(z.string(), z.unknown()).optional() }))
      .min(1)
      .max(MOST_STEPS),
  },
  effect: 'destructive',
  command: {
    name: 'steps',
    positional: ['steps'],
    examples: [
      `szkrabok steps '[{"operation":"nav_goto","args":{"url":"https://example.com"}},{"operation":"extract_text"}]'`,
    ],
  },
  deadline: () => 55_000,
  async run(call, given) {
    const { client } = call;
    const { profile } = given as { profile?: string };
    // All are checked first, so that a typo in the last does not leave the first half done.
    const planned = given.steps.map(({ operation: name, args }, index) => {
      try {
        const { driver } = client;
        const operation =
          driver.options.operations.find(({ command }) => command.name === name) ?? driver.operation(name);
        if (operation.name === 'workflow_steps')
          throw new SzkrabokError('usage', 'Steps do not nest. List them in one call.');
        parseArguments(operation, { profile, ...args });
        return { operation, args: { profile, ...args } };
      } catch (error) {
        throw new SzkrabokError(
          'usage',
          `Nothing was done, because of step ${index + 1}: ${explainError(error).message}`,
        );
      }
    });

    const results: Result[] = [];
    const told = (): string[] => {
      // What was asked to be read, and where the steps ended, is told whole; of any other step its first line is enough.
      const whole = planned
        .slice(0, results.length)
        .map(({ operation }, index) => /^extract_|scrape/.test(operation.name) || index === planned.length - 1);
      const share = Math.max(1, whole.filter(Boolean).length);
      const cap = {
        bytes: Math.max(300, (CONTENT_CAP.bytes + 600 - 100 * results.length) / share),
        lines: Math.max(3, Math.floor((CONTENT_CAP.lines + 5 - results.length) / share)),
      };
      return results.map(
        ({ text }, index) =>
          `${index + 1}. ${whole[index] ? capText(client.driver.masker.text(text), cap) : text.split('\n', 1).join('')}`,
      );
    };
    const data = (): Record<string, unknown> => ({ results: results.map((result) => result.data) });
    for (const { operation, args } of planned) {
      try {
        call.progress(`Step ${results.length + 1} of ${planned.length}: ${operation.name}`);
        results.push(await client.perform(operation.name, args, call.options));
      } catch (thrown) {
        const { code, message } = explainError(thrown);
        const failure = `Step ${results.length + 1} of ${planned.length} (${operation.name}) failed, and no later one ran: ${message}`;
        throw new OperationError(
          code,
          [failure, ...(results.length > 0 ? ['Done before it:', ...told()] : [])].join('\n'),
          data(),
        );
      }
    }
    const images = results.flatMap((result) => result.images ?? []);
    return { text: told().join('\n'), data: data(), ...(images.length > 0 && { images }) };
  },
});

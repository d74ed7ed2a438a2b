import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { Span } from '../action/span.ts';
import { capText, CONTENT_CAP } from '../base/cap.ts';
import { explainError, OperationError } from '../base/errors.ts';
import { parseArguments } from '../client/arguments.ts';
import type { Call } from '../client/call.ts';
import { defineOperation, type Operation } from '../client/operation.ts';
import type { Result } from '../lines/result.ts';
import { withoutRefs } from '../lines/wording.ts';

const MOST_STEPS = 50;

/** A call of the batch that has succeeded. */
interface Done {
  operation: Operation;
  result: Result;
}

const isReading = ({ operation }: Done): boolean => operation.reads === true;

/** A snapshot of the page that the call before it opened, or stayed on, need not say again which page that is. */
function withoutKnownHeading(call: Done, before: Done | undefined): string {
  const { operation, result } = call;
  const [heading = '', ...rest] = result.text.split('\n');
  const isKnown =
    isReading(call) &&
    operation.showsScreen &&
    before?.result.data.url === result.data.url &&
    (before?.operation.navigates || !heading.includes('://'));
  return isKnown ? rest.join('\n') : result.text;
}

/** A line or two for each action and all of each reading; then where the actions left the page, unless that was read. */
async function report({ client }: Call, done: Done[], span: Span | undefined): Promise<string> {
  const lastAction = done.findLastIndex(({ result }) => result.brief !== undefined);
  const outcome =
    lastAction >= 0 && !done.slice(lastAction).some(isReading) ? (await span?.outcome())?.text : undefined;
  const isWhole = (each: Done): boolean =>
    isReading(each) || (each === done.at(-1) && each.result.brief === undefined && !(outcome && each.operation.waits));
  const share = Math.max(1, done.filter(isWhole).length + (outcome ? 1 : 0));
  const cap = {
    bytes: Math.max(300, (CONTENT_CAP.bytes + 600 - 100 * done.length) / share),
    lines: Math.max(3, Math.floor((CONTENT_CAP.lines + 5 - done.length) / share)),
  };
  const capped = (text: string): string => capText(client.driver.masker.text(text), cap);
  const lines = done.map((each, index) => {
    const { text, brief = text.split('\n', 1).join('') } = each.result;
    return `${index + 1}. ${isWhole(each) ? capped(withoutKnownHeading(each, done[index - 1])) : withoutRefs(brief)}`;
  });
  // After a navigation, the last call's line and the screen's heading are the same.
  const [heading = '', ...rest] = outcome?.split('\n') ?? [];
  const screen = lines.at(-1) === `${done.length}. ${heading}` ? rest.join('\n') : outcome;
  return [...lines, ...(screen ? [capped(screen)] : [])].join('\n');
}

export const steps = defineOperation({
  name: 'workflow_steps',
  description:
    'Do several tool calls (operation: click, goto, …) with one reply, stopping at the first that fails. Name later targets: menuitem "Rename".',
  input: {
    steps: z
      .array(z.strictObject({ operation: z.string(), args: z.record(z.string(), z.unknown()).optional() }))
      .min(1)
      .max(MOST_STEPS),
  },
  help: { steps: 'the calls to make, each with its operation and args' },
  effect: 'destructive',
  calls: 'batch',
  standard: true,
  command: {
    name: 'steps',
    positional: ['steps'],
    examples: [
      `szkrabok steps '[{"operation":"nav_goto","args":{"url":"https://example.com"}},{"operation":"extract_text"}]'`,
    ],
  },
  deadline: () => 55_000,
  // Each call of the batch waits by itself while a person has taken over.
  whileTakenOver: () => true,
  async run(call, given) {
    const { client } = call;
    const { profile } = given as { profile?: string };
    // All are checked first, so that a typo in the last does not leave the first half done.
    const planned = given.steps.map(({ operation: name, args }, index) => {
      try {
        const operation = client.driver.reach(name);
        if (operation.calls && operation.calls !== 'one')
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

    const done: Done[] = [];
    const span = new Span(call);
    let unconfirmedStep: string | undefined;
    const data = (): Record<string, unknown> => ({ results: done.map(({ result }) => result.data) });
    try {
      if (!planned[0]?.operation.navigates) await span.begin();
      for (const { operation, args } of planned) {
        try {
          call.progress(`Step ${done.length + 1} of ${planned.length}: ${operation.name}`);
          const result = await client.perform(operation, args, { ...call.options, batched: true, unconfirmedStep });
          done.push({ operation, result });
          if (result.data.verdict === 'unconfirmed' && !result.data.asks) unconfirmedStep = `step ${done.length}`;
          else if (result.data.confirms) unconfirmedStep = undefined;
        } catch (thrown) {
          const { code, message } = explainError(thrown);
          const failure = `Step ${done.length + 1} of ${planned.length} (${operation.name}) failed, and no later one ran: ${message}`;
          // A refusal comes with the page as it is now.
          const shown = code === 'refused' ? undefined : span;
          const before =
            done.length > 0 && !call.signal.aborted ? ['Done before it:', await report(call, done, shown)] : [];
          throw new OperationError(code, [failure, ...before].join('\n'), data());
        }
      }
      const images = done.flatMap(({ result }) => result.images ?? []);
      return {
        text: await report(call, done, span),
        data: {
          ...data(),
          verdict:
            unconfirmedStep || done.findLast((each) => !isReading(each))?.result.data.asks
              ? 'unconfirmed'
              : 'confirmed',
        },
        ...(images.length > 0 && { images }),
      };
    } finally {
      span.end();
    }
  },
});

import { definePageOperation, plain, type Result, SzkrabokError, type Tab } from '@szkrabok/driver';
import * as z from 'zod';
import type { Logpoint } from '../logpoints/logpoint.ts';
import { evaluate } from './evaluate.ts';

/** As an editor or a stack trace gives it, where a column may follow. */
async function readPlace(at: string): Promise<{ file: string; line: number }> {
  const { pathOf } = await import('@szkrabok/source-map');
  const [, file, line] = /^\(?(.+?)(?::|#L)([1-9]\d*)(?::\d+)?\)?$/.exec(at.trim()) ?? [];
  if (!file)
    throw new SzkrabokError('usage', `${JSON.stringify(at)} is no file and line. Give them as in src/cart.ts:12.`);
  return { file: pathOf(file.replaceAll('\\', '/')).replace(/^(\.{0,2}\/)+/, ''), line: Number(line) };
}

function listed(points: Logpoint[], done?: string): Result {
  const lines = points.map(
    ({ at, text, hits, problem }) => `${at} ${text}: ${problem ? `not set. ${problem}` : `${hits} so far`}`,
  );
  return {
    text: done ?? (lines.map(plain).join('\n') || 'You have no logpoints in this tab.'),
    data: { logpoints: points.map(({ at, text, hits, problem }) => ({ at, expression: text, hits, problem })) },
  };
}

/** An expression is page code, which a user who has turned extract_evaluate off does not want an agent to run. */
function refuseIfCodeIsOff({ client: { driver } }: Tab): void {
  if (!driver.usable.includes(evaluate) && !driver.has('browser_logpoint'))
    throw new SzkrabokError(
      'denied',
      `A logpoint runs code in the page, and ${evaluate.name} is off. To allow it, the user must start szkrabok-mcp with --tools browser_logpoint.`,
    );
}

export const logpoint = definePageOperation({
  name: 'browser_logpoint',
  description:
    'Log expression each time the source line at (file:line) runs, with no edit or pause. Values come in later replies and the console. clear: remove.',
  input: {
    at: z.string().min(1).max(2_000).optional(),
    expression: z.string().trim().min(1).max(10_000).optional(),
    clear: z.boolean().optional(),
  },
  help: {
    at: 'a source file and a line, such as src/cart.ts:12',
    expression: "JavaScript with the source's own names, such as { total, rate }",
    clear: 'remove the logpoint at that line, or all of yours in the tab',
  },
  effect: 'destructive',
  feed: ({ at, clear }) =>
    clear
      ? { did: `Stopped logging values${at ? ` at ${at}` : ''}`, tried: 'stop logging values' }
      : at
        ? { did: `Began to log values at ${at}`, tried: `log values at ${at}` }
        : { did: 'Listed the lines that log values', tried: 'list the lines that log values' },
  suitsAnyPage: true,
  command: {
    name: 'logpoint',
    positional: ['at', 'expression'],
    examples: [`szkrabok logpoint src/cart.ts:12 '{ total, rate }'`, 'szkrabok logpoint --clear'],
  },
  async run(tab, { at, expression, clear }) {
    const { Logpoints } = await import('../logpoints/logpoints.ts');
    const own = (): Logpoint[] => [...(Logpoints.in(tab)?.all.keys() ?? [])];
    const wanted = at === undefined ? undefined : await readPlace(at);
    if (clear) {
      const meant = own().filter((point) => !wanted || point.isAt(wanted.file, wanted.line));
      if (wanted && meant.length === 0)
        throw new SzkrabokError('not_found', `No logpoint is at ${at}.\n${listed(own()).text}`);
      for (const point of meant) await Logpoints.in(tab)?.remove(point);
      return listed(own(), meant.length > 0 ? plain(`Removed: ${meant.map(({ at }) => at).join(', ')}.`) : undefined);
    }
    if (!wanted && expression === undefined) return listed(own());
    if (!wanted || expression === undefined)
      throw new SzkrabokError(
        'usage',
        'A logpoint needs both at and expression, as in src/cart.ts:12 and { total, rate }.',
      );
    refuseIfCodeIsOff(tab);
    await tab.notePasswords();
    const logpoints = Logpoints.in(tab) ?? (await Logpoints.start(tab));
    try {
      const point = await tab.shared.answered(
        logpoints.add(tab, wanted.file, wanted.line, expression),
        tab.budgets.longWork,
      );
      return listed(own(), `Logging ${point.when ?? 'before'} ${plain(point.at)}.`);
    } finally {
      if (logpoints.all.size === 0) logpoints.end();
    }
  },
});

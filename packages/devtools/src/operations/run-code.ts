import { inspect } from 'node:util';
import { compileFunction } from 'node:vm';
import {
  type Action,
  definePageOperation,
  execute,
  logFailure,
  reasonOf,
  type Result,
  type Tab,
} from '@szkrabok/driver';
import { promptsOf } from '@szkrabok/prompts';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Page } from 'playwright-core';
import * as z from 'zod';
import { STARTS_AS_FUNCTION } from './script.ts';

/** A function is called, an expression gives its value, and statements what they return. */
function compile(code: string): (...args: unknown[]) => unknown {
  const from = (body: string): (() => unknown) =>
    compileFunction(`return (async () => {${body}\n})()`, ['page', 'context', 'console'], {
      filename: 'code',
    }) as () => unknown;
  try {
    return from(`return (${code.replace(/;\s*$/, '')}\n)${STARTS_AS_FUNCTION.test(code) ? '(page, context)' : ''}`);
  } catch {
    // It is no expression. A real syntax error is thrown again from here.
    return from(code);
  }
}

declare module '@szkrabok/driver' {
  interface Actions {
    runCode: { code: string };
  }
}

export async function planRunCode(tab: Tab, { code }: Action<'runCode'>): Promise<Result> {
  await tab.notePasswords();
  tab.shared.secrets.expect(code, '', []);
  const { runCode: elsewhere } = tab.client.driver.options;
  tab.shared.isRunningCode = true;
  const result = await (elsewhere ? elsewhere(tab, code) : runCodeHere(tab.page, code)).finally(() => {
    tab.shared.isRunningCode = false;
    // The code's input has ended the watch for the person, without which their tab would be closed with this client's.
    if (tab.client.closesTabs) promptsOf(tab.shared).take().catch(logFailure);
  });
  tab.record({
    kind: 'run',
    code: STARTS_AS_FUNCTION.test(code) ? code.replace(/;\s*$/, '') : `async (page, context) => {\n${code}\n}`,
  });
  return result;
}

export const runCode = definePageOperation({
  name: 'browser_run_code',
  description:
    'Run Playwright code in the server: `async (page) => …`, or statements that use page and context. It has all the rights of the server.',
  input: { code: z.string().min(1).max(1_000_000) },
  help: { code: 'the Playwright code to run' },
  effect: 'destructive',
  feed: { did: 'Ran Playwright code', tried: 'run Playwright code' },
  runsCode: true,
  // It runs any code on the user's machine, so naming its family is not consent enough.
  optIn: 'name',
  command: {
    name: 'run-code',
    positional: ['code'],
    prints: 'printed',
    examples: ["szkrabok run-code 'async (page) => page.title()'"],
  },
  run: (tab, args) => execute(tab, { kind: 'runCode', ...args }),
});

export async function runCodeHere(page: Page, code: string): Promise<Result> {
  // What the code logs goes into the reply.
  const logged: string[] = [];
  const log = (...values: unknown[]): void =>
    void logged.push(values.map((each) => (typeof each === 'string' ? each : inspect(each))).join(' '));
  try {
    const value: unknown = await compile(code)(page, page.context(), {
      log,
      info: log,
      warn: log,
      error: log,
      debug: log,
    });
    const shown =
      typeof value === 'string' ? value : inspect(value, { depth: 6, maxArrayLength: null, maxStringLength: null });
    const printed = [...logged, shown].join('\n');
    return { text: printed, data: { value: asJson(value) ?? shown, printed } };
  } catch (cause) {
    throw new SzkrabokError(
      'code_failed',
      [...logged, `${cause instanceof Error ? `${cause.name}: ` : ''}${reasonOf(cause)}`].join('\n'),
      { cause },
    );
  }
}

function asJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value ?? null));
  } catch {
    // A cycle or a BigInt: the printed form stands in for it.
    return undefined;
  }
}

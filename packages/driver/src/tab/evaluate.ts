import { randomUUID } from 'node:crypto';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { CDPSession } from 'playwright-core';
import { ignoreBecause, logFailure, reasonOf } from '../base/errors.ts';
import { untilAborted } from '../base/waiting.ts';
import printSource from '../page/content/print.ts?script';
import { TimelyStart, TOO_LATE } from './timely-start.ts';

export interface EvaluateOptions {
  signal?: AbortSignal;
  /** The name that DevTools and stack traces give the code. */
  sourceName?: string;
  /** Gives the code the names of the DevTools console, such as `$`, and keeps its value as the next `$_`. */
  asConsole?: boolean;
}

export interface Evaluated {
  /** The value as JSON can hold it. */
  value: unknown;
  printed: string;
}

interface Remote {
  type: string;
  subtype?: string;
  value?: unknown;
  unserializableValue?: string;
  description?: string;
  objectId?: string;
}

interface Answer {
  result: Remote;
  exceptionDetails?: { text: string; exception?: Remote };
}

const FUNCTION = /^\s*(async\s+)?(function\b\s*\*?\s*\(|\([^()]*\)\s*=>|[\w$]+\s*=>)/;
/** What has to stay at the start of a script. */
const PROLOGUE = /^(#!.*\n)?((\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*(['"])use strict\5(;|(?=\r?\n)))?/;
const OBJECT = /^\s*\{[^]*\}\s*$/;

const syntaxError = ({ exceptionDetails }: Answer): string | undefined =>
  /^SyntaxError: (.*)$/.exec(exceptionDetails?.exception?.description ?? '')?.[1];

function valueOf({ result, exceptionDetails }: Answer): Remote {
  if (!exceptionDetails) return result;
  const { exception, text } = exceptionDetails;
  const thrown =
    exception?.description ??
    (exception && 'value' in exception ? `Uncaught ${JSON.stringify(exception.value)}` : text);
  throw new SzkrabokError('page_error', thrown);
}

function primitive({ type, value, unserializableValue, description }: Remote): Evaluated {
  if (type === 'undefined') return { value: undefined, printed: 'undefined' };
  const odd = unserializableValue ?? (type === 'symbol' ? description : undefined);
  return odd === undefined ? { value, printed: String(value) } : { value: odd, printed: odd };
}

/** V8 takes for `$_` whatever was last returned into the object group "console". */
async function keepAsLastValue(cdp: CDPSession, kept: Remote, objectGroup: string): Promise<void> {
  const { objectId, value, unserializableValue } = kept;
  const [{ result: receiver }] = await Promise.all([
    cdp.send('Runtime.evaluate', { expression: '({})', objectGroup }),
    cdp.send('Runtime.releaseObjectGroup', { objectGroup: 'console' }),
  ]);
  await cdp.send('Runtime.callFunctionOn', {
    objectId: receiver.objectId,
    functionDeclaration: '(value) => value',
    arguments: [{ objectId, value, unserializableValue }],
    objectGroup: 'console',
  });
}

async function run(
  cdp: CDPSession,
  start: TimelyStart,
  code: string,
  { sourceName, asConsole }: EvaluateOptions,
  objectGroup: string,
): Promise<Evaluated> {
  const named = sourceName
    ? `\n//# sourceURL=${encodeURI(sourceName.toWellFormed()).replace(/%25(?=[\dA-F]{2})/gi, '%')}`
    : '';
  const options = { objectGroup, awaitPromise: true, userGesture: true };
  const timely = (send: (guard: string) => Promise<Answer>): Promise<Answer> =>
    start.run(send, ({ exceptionDetails }) => exceptionDetails?.exception?.value === TOO_LATE);
  const send = (source: string): Promise<Answer> =>
    timely((guard) =>
      cdp.send('Runtime.evaluate', {
        ...options,
        expression:
          source.replace(PROLOGUE, (prologue) => `${prologue}${/['"]$/.test(prologue) ? ';' : ''}${guard}`) + named,
        replMode: true,
        includeCommandLineAPI: asConsole,
        allowUnsafeEvalBlockedByCSP: true,
      }),
    );
  const callOn = async ({ objectId }: Remote, functionDeclaration: string, returnByValue = false): Promise<Remote> =>
    valueOf(await cdp.send('Runtime.callFunctionOn', { ...options, objectId, functionDeclaration, returnByValue }));

  // A script file is run as it is. What someone types may be an object, a function to call, or a body with `return`.
  const isExpression = !sourceName && (OBJECT.test(code) || FUNCTION.test(code));
  let answer = await send(isExpression ? `(${code.replace(/;\s*$/, '')}\n)` : code);
  if (isExpression && syntaxError(answer)) answer = await send(code);
  if (syntaxError(answer) === 'Illegal return statement') answer = await send(`await (async () => {${code}\n})()`);
  let result = valueOf(answer);
  if (isExpression && result.type === 'function') {
    const { objectId } = result;
    const call = (guard: string): Promise<Answer> =>
      cdp.send('Runtime.callFunctionOn', {
        ...options,
        objectId,
        functionDeclaration: `function () { ${guard} return this() }`,
      });
    result = valueOf(await timely(call));
  }
  if (result.subtype === 'promise' && result.objectId)
    result = valueOf(await cdp.send('Runtime.awaitPromise', { promiseObjectId: result.objectId }));
  if (asConsole)
    await keepAsLastValue(cdp, result, objectGroup).catch(ignoreBecause('the code may have sent the page away'));
  if (!result.objectId || result.type === 'symbol') return primitive(result);
  return (await callOn(result, `function () { return ${printSource}.print(this) }`, true)).value as Evaluated;
}

export async function evaluate(
  tab: { cdp(): Promise<CDPSession>; interrupt(): Promise<void> },
  code: string,
  options: EvaluateOptions = {},
): Promise<Evaluated> {
  const { signal } = options;
  const cdp = await tab.cdp();
  const objectGroup = randomUUID();
  const start = new TimelyStart(cdp, signal);
  const running = run(cdp, start, code, options, objectGroup);
  try {
    return await (signal ? untilAborted(signal, running) : running);
  } catch (error) {
    if (signal?.aborted) await start.giveUp(tab);
    if (!/context was destroyed|navigated or closed|Cannot find context/i.test(reasonOf(error))) throw error;
    throw new SzkrabokError('navigated', 'The page navigated before the code gave a value.', { cause: error });
  } finally {
    // After the reply, which need not wait for this.
    setImmediate(() => cdp.send('Runtime.releaseObjectGroup', { objectGroup }).catch(logFailure));
  }
}

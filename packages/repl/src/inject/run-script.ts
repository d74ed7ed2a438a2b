import { basename } from 'node:path';
import { SzkrabokError, type Tab } from '@szkrabok/driver';
import type { Script } from '../project/script.ts';
import { describe } from '../preview.ts';

const RUN_LIMIT_MS = 30_000;
const OBJECT_GROUP = 'szkrabok-inject';
const TYPESCRIPT = /\.[cm]?ts$/i;
const NAME_TAKEN = /^SyntaxError: Identifier '(.+)' has already been declared$/;
const MODULE_SYNTAX = /^SyntaxError: (Cannot use (import statement|'import.meta')|Unexpected token 'export')/;
const STRICT = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(['"])use strict\1/;

/**
 * Runs a script as the DevTools console would, so that it may redeclare its constants. Unlike `Tab.evaluate`, it neither calls
 * nor awaits the value of the last statement. Returns a remark for the user, if there is one.
 */
export async function runScript(
  script: Script,
  source: string,
  tab: Tab,
  signal: AbortSignal,
): Promise<string | undefined> {
  let code = source.replace(/^#!/, '//');
  if (TYPESCRIPT.test(script.url.pathname)) code = (await import('./typescript.ts')).withoutTypes(script, code);
  let failure = await attempt(script, code, tab, signal);
  const taken = NAME_TAKEN.exec(failure?.split('\n')[0] ?? '')?.[1];
  // V8 can redeclare only a console name of the same kind. Nothing has run yet, so retry in a block, which shadows the name.
  if (taken) failure = await attempt(script, `${STRICT.test(code) ? '"use strict";' : ''}{${code}\n}`, tab, signal);
  if (failure === undefined)
    return (
      taken && `"${taken}" is declared otherwise in this page, so the script's top-level names stay private to it.`
    );

  throw new SzkrabokError('failed', `${script.name} failed in the page: ${failure}${adviceFor(script, failure)}`);
}

function adviceFor({ url }: Script, failure: string): string {
  const bundle = 'bundle it first (esbuild --bundle --format=iife)';
  if (MODULE_SYNTAX.test(failure)) {
    const load = `, or have the page load it from its dev server with await import(${JSON.stringify(url.href)})`;
    return `\nIt is an ES module: ${bundle}${url.protocol === 'file:' ? '' : load}.`;
  }
  const isJsx = /\.[jt]sx$/i.test(url.pathname) && failure.startsWith('SyntaxError');
  return isJsx ? `\nJSX needs a compiler and its library: ${bundle}.` : '';
}

/** Runs the code. Returns what it threw, with the location, or undefined on success. */
async function attempt(script: Script, code: string, tab: Tab, signal: AbortSignal): Promise<string | undefined> {
  // The page can read this name in a stack trace, so a local file goes without its folders.
  const name =
    script.url.protocol === 'file:' ? basename(script.url.pathname) : script.url.origin + script.url.pathname;
  const cdp = await tab.cdp();
  signal.throwIfAborted();
  const running = cdp.send('Runtime.evaluate', {
    expression: `${code}\n//# sourceURL=${name}`,
    replMode: true,
    generatePreview: true,
    objectGroup: OBJECT_GROUP,
  });
  const { exceptionDetails } = await unlessStuck(running, script, tab, signal);
  // Not awaited, and may fail: the script may have navigated the page, which frees the objects anyway.
  cdp.send('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP }).catch(() => undefined);
  if (!exceptionDetails) return undefined;
  const { exception, text, lineNumber, columnNumber } = exceptionDetails;
  const thrown = exception ? describe(exception) : text;
  return thrown.includes('\n    at ') ? thrown : `${thrown}\n    at ${name}:${lineNumber + 1}:${columnNumber + 1}`;
}

async function unlessStuck<T>(running: Promise<T>, { name }: Script, tab: Tab, signal: AbortSignal): Promise<T> {
  // A tab that has gone has nothing left to stop.
  const stop = (): Promise<void> => tab.interrupt().catch(() => undefined);
  signal.addEventListener('abort', stop);
  try {
    return await tab.shared.answered(running, RUN_LIMIT_MS);
  } catch (cause) {
    if (signal.aborted || !(cause instanceof SzkrabokError && cause.code === 'hung')) throw cause;
    await stop();
    const message = `${name} was still running after ${RUN_LIMIT_MS / 1000} s. Look for an endless loop or await.`;
    throw new SzkrabokError('timeout', message, { cause });
  } finally {
    signal.removeEventListener('abort', stop);
  }
}

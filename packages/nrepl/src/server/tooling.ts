import { LATE, within } from '@szkrabok/driver';
import type { Completion, SymbolInfo } from '../page/protocol.ts';
import type { Message } from './bencode.ts';
import { type Exchange, type Op, textOf } from './op.ts';

/** Editors wait for these answers while the person types, so a busy page gives an empty answer after this long. */
const PATIENCE_MS = 5000;

async function ask<T>(
  { request, session, server }: Exchange,
  question: 'complete' | 'lookup',
  text: string,
): Promise<T | undefined> {
  const repl = server.workplace.current;
  if (repl.tab.page.isClosed() || repl.tab.dialog) return undefined;
  const answer = await within(PATIENCE_MS, repl.ask<T>(question, textOf(request, 'ns') || session.ns, text));
  return answer === LATE ? undefined : answer;
}

/** Bencode has no null. */
function withoutNulls(fields: object): Message {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

async function find(exchange: Exchange): Promise<SymbolInfo | undefined> {
  const symbol = textOf(exchange.request, 'sym', 'symbol');
  const found = symbol ? await ask<SymbolInfo | null>(exchange, 'lookup', symbol) : undefined;
  if (!found) return undefined;
  const { standardLibrary } = await import('../scittle/docs.baked.ts');
  return { ...standardLibrary[`${found.ns}/${found.name}`], ...withoutNulls(found) } as SymbolInfo;
}

function asInfo({ arglists, type, ...rest }: SymbolInfo): Message {
  const vectors = arglists?.map((parameters) => `[${parameters.join(' ')}]`);
  return {
    ...rest,
    macro: type === 'macro' ? 'true' : undefined,
    arglists: vectors && `(${vectors.join(' ')})`,
    'arglists-str': vectors?.join('\n'),
  };
}

export const completions: Op = async (exchange) => {
  const found = await ask<Completion[]>(exchange, 'complete', textOf(exchange.request, 'prefix', 'symbol') ?? '');
  return { completions: found?.map(withoutNulls) ?? [] };
};

export const lookup: Op = async (exchange) => {
  const found = await find(exchange);
  return { info: found ? asInfo(found) : {} };
};

export const info: Op = async (exchange) => {
  const found = await find(exchange);
  return found ? asInfo(found) : { status: ['no-info'] };
};

export const eldoc: Op = async (exchange) => {
  const found = await find(exchange);
  if (!found) return { status: ['no-eldoc'] };
  const { ns, name, doc, arglists, type } = found;
  return { ns, name, docstring: doc, eldoc: arglists, type: arglists || type === 'function' ? 'function' : 'variable' };
};

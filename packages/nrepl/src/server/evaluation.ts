import { type EvalEvent, type EvalRequest, NO_NAMESPACE } from '../page/protocol.ts';
import type { Bencode, Message } from './bencode.ts';
import { type Exchange, type Op, textOf } from './op.ts';

const MAX_POSITION = 1_000_000;

function positive(value: Bencode | undefined, most: number): number | undefined {
  return typeof value === 'number' && value > 0 ? Math.min(value, most) : undefined;
}

function replies(event: EvalEvent): Message[] {
  if (event.type === 'value') {
    return [
      { value: event.text, ns: event.ns, status: event.truncated ? ['nrepl.middleware.print/truncated'] : undefined },
    ];
  }
  if (event.type !== 'error') return [{ [event.type]: event.text }];
  return [{ err: `${event.text}\n` }, { ex: event.kind, 'root-ex': event.kind, status: ['eval-error'] }];
}

function evaluate(exchange: Exchange, code: Omit<EvalRequest, 'session' | 'ns'>): ReturnType<Op> {
  const { request, session, server, reply, disconnected } = exchange;
  const asked = code.wholeFile ? undefined : textOf(request, 'ns') || undefined;
  return session.enqueue(request.id, async (interrupted) => {
    const ns = asked ?? session.ns;
    const signal = AbortSignal.any([interrupted, disconnected]);
    let status: string[] = [];
    let moved = false;
    const listen = (event: EvalEvent): void => {
      if (event.type === 'error' && event.kind === NO_NAMESPACE) {
        // Editors look for this status on the last reply.
        status = ['error', NO_NAMESPACE];
        return reply({ err: `${event.text}\n` });
      }
      if ('ns' in event) {
        server.namespaces.add(event.ns);
        // A request's `ns` applies to that request only. The nREPL session's namespace changes only if the code switches it.
        moved ||= event.ns !== ns;
        if (moved && !code.wholeFile) session.ns = event.ns;
      }
      replies(event).forEach(reply);
    };
    try {
      signal.throwIfAborted();
      const repl = await server.workplace.forEvaluation();
      const quota = positive(request['nrepl.middleware.print/quota'], 8_000_000);
      await repl.evaluate(
        { ...code, session: session.id, ns, nsMustExist: !server.namespaces.has(ns), quota },
        listen,
        signal,
      );
    } catch (error) {
      if (signal.aborted) return { status: ['interrupted'] };
      listen({ type: 'error', ns: session.ns, kind: 'szkrabok', text: (error as Error).message });
    }
    return { status, ns: status.length > 0 ? ns : undefined };
  });
}

export const evalOp: Op = (exchange) => {
  const { request } = exchange;
  const code = textOf(request, 'code');
  if (code === undefined) return { status: ['error', 'no-code'] };
  const [line, column] = [positive(request.line, MAX_POSITION), positive(request.column, MAX_POSITION)];
  return evaluate(exchange, { code, file: textOf(request, 'file'), line, column });
};

export const loadFile: Op = (exchange) => {
  const code = textOf(exchange.request, 'file');
  if (code === undefined) return { status: ['error', 'no-code'] };
  const file = textOf(exchange.request, 'file-path', 'file-name');
  return evaluate(exchange, { code: code.replace(/^\uFEFF/, ''), file, wholeFile: true });
};

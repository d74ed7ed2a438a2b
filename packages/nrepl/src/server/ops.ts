import { version } from '../scittle/sources.baked.ts';
import { evalOp, loadFile } from './evaluation.ts';
import { type Op, textOf } from './op.ts';
import { NreplSession } from './session.ts';
import { completions, eldoc, info, lookup } from './tooling.ts';

const clone: Op = ({ session, server }) => {
  const copy = new NreplSession(session.ns);
  server.sessions.set(copy.id, copy);
  return { 'new-session': copy.id };
};

const close: Op = async ({ session, server }) => {
  server.sessions.delete(session.id);
  await session.close();
  void server.workplace.current.forget(session.id);
  return { status: ['session-closed'] };
};

const interrupt: Op = async ({ request, session }) => {
  if (!textOf(request, 'session')) return { status: ['error', 'session-ephemeral'] };
  const id = request['interrupt-id'];
  return { status: await session.interrupt(typeof id === 'object' ? undefined : id) };
};

const describe: Op = async ({ session, server }) => {
  const { tab } = server.workplace.current;
  const { id: tabId, title, url } = tab.page.isClosed() ? {} : await tab.summary();
  return {
    ops: Object.fromEntries([...OPS.keys()].map((name) => [name, {}])),
    // CIDER takes "scittle-nrepl" to mean that there is no JVM behind the server.
    versions: { 'scittle-nrepl': { 'version-string': version } },
    aux: {
      'current-ns': session.ns,
      szkrabok: { editors: server.editors(), tabId, title, url },
    },
  };
};

export const OPS: Map<string, Op> = new Map(
  Object.entries({
    clone,
    close,
    describe,
    'ls-sessions': ({ server }) => ({ sessions: [...server.sessions.keys()] }),
    eval: evalOp,
    'load-file': loadFile,
    completions,
    complete: completions,
    lookup,
    info,
    eldoc,
    interrupt,
  } satisfies Record<string, Op>),
);

import { randomBytes } from 'node:crypto';
import { type Backend, IdleWatch } from '@szkrabok/keeper';
import type { Outcome } from '@szkrabok/operations';
import type { CallTool, ServerOptions } from '../server.ts';

const NEW = 'new';

function announce(outcome: Outcome, handle: string): Outcome {
  const note = `You are client "${handle}". Pass that as client from now on, to keep your tab and refs.`;
  const data = { ...outcome.data, client: handle };
  if ('error' in outcome) return { data, error: { ...outcome.error, message: `${note}\n${outcome.error.message}` } };
  return { ...outcome, data, text: `${note}\n${outcome.text}` };
}

function unknownHandle(handle: unknown): Outcome {
  const why = 'it was idle too long, or this server never gave it out';
  const advice = `Pass client "${NEW}" to start again. Earlier tabs are still open.`;
  return {
    error: { code: 'usage', message: `There is no client ${JSON.stringify(handle).slice(0, 60)}: ${why}. ${advice}` },
  };
}

/**
 * Tells clients apart by a handle, which the first reply gives out and each call passes back. Nothing else in a request
 * without a session would do: two copies of one host send the same name, token and capabilities.
 */
export function clientsByHandle(driver: Backend, idleMs: number): Omit<ServerOptions, 'era'> {
  const handles = new Set<string>();
  const clientOf = (handle: string): ReturnType<Backend['client']> => driver.client(`mcp-handle-${handle}`);
  const idle = new IdleWatch(idleMs, (handle) => {
    handles.delete(handle);
    clientOf(handle).release();
  });

  const callAs = (handle: string, ...call: Parameters<CallTool>): Promise<Outcome> =>
    clientOf(handle)
      .call(...call)
      .finally(idle.hold(handle));

  const call: CallTool = async (operation, given, options) => {
    // The operation's own check explains what is wrong with arguments that are no object.
    const isObject = typeof given === 'object' && !Array.isArray(given);
    const { client, ...args } = (isObject ? given : {}) as Record<string, unknown>;
    if (typeof client === 'string' && handles.has(client)) return callAs(client, operation, args, options);
    if (client && client !== NEW) return unknownHandle(client);
    const handle = `c${randomBytes(4).toString('hex')}`;
    handles.add(handle);
    return announce(await callAs(handle, operation, isObject ? args : given, options), handle);
  };
  return { call, extraArgument: { name: 'client', instruction: `In your first call, client is "${NEW}".` } };
}

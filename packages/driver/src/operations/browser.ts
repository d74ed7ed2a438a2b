import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import type { Session } from '../browser/session.ts';
import { defineOperation, definePageOperation } from '../client/operation.ts';
import { output } from '../client/save-file.ts';
import { overwrite } from './inputs.ts';

export const pdf = definePageOperation({
  name: 'extract_pdf',
  description: "Print the page to a PDF file: at path, or else among the profile's downloads.",
  input: {
    path: z.string().min(1).optional(),
    format: z.enum(['A4', 'Letter', 'Legal', 'A3', 'A5']).optional(),
    landscape: z.boolean().optional(),
    overwrite,
  },
  help: {
    path: "the file to write (default: a new one among the profile's downloads)",
    landscape: 'turn the paper sideways',
  },
  effect: 'destructive',
  command: { name: 'pdf', positional: ['path'], examples: ['szkrabok pdf invoice.pdf'] },
  async run(tab, { format = 'A4', landscape, ...wish }, call) {
    tab.shared.refuseIfShowsSecret();
    const { path, save } = await output(call, wish, 'page', '.pdf');
    await save(await tab.shared.answered(tab.page.pdf({ format, landscape, printBackground: true }), Infinity));
    return { text: `Saved ${path}`, data: { path } };
  },
});

/** When each trace began. */
const tracing = new WeakMap<Session, number>();

export const trace = defineOperation({
  name: 'browser_trace',
  description:
    "Start recording a Playwright trace, or stop and save it: at path, or else among the profile's downloads. A trace is not masked.",
  input: { action: z.enum(['start', 'stop']), path: z.string().min(1).optional(), overwrite },
  help: { path: "the file to write (default: a new one among the profile's downloads)" },
  effect: 'destructive',
  command: {
    name: 'trace',
    positional: ['action', 'path'],
    examples: ['szkrabok trace start', 'szkrabok trace stop trace.zip'],
  },
  async run(call, { action, ...wish }) {
    const session = await call.session();
    if (tracing.has(session) === (action === 'start')) {
      throw new SzkrabokError(
        'usage',
        action === 'start'
          ? 'A trace is being recorded already. Stop it first.'
          : 'No trace is being recorded. Start one first.',
      );
    }
    if (action === 'start') {
      for (const tab of session.tabs()) tab.refuseIfShowsSecret();
      await session.context.tracing.start({ screenshots: true, snapshots: true });
      tracing.set(session, performance.now());
      return { text: 'Recording a trace.', data: { recording: true } };
    }
    if (session.secretTypedAt > (tracing.get(session) ?? 0)) {
      tracing.delete(session);
      await session.context.tracing.stop();
      throw new SzkrabokError(
        'denied',
        'The trace was dropped: the person typed a password or a code during it. Record it again.',
      );
    }
    const { path, fill } = await output(call, wish, 'trace', '.zip');
    tracing.delete(session);
    await fill(() => session.context.tracing.stop({ path }));
    return {
      text: `Saved ${path}\nIt may hold passwords and cookies. View it with: npx playwright show-trace`,
      data: { path },
    };
  },
});

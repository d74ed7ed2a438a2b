import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { observe } from '../action/observe.ts';
import { outputPath, saveFile } from '../guards/save-file.ts';
import { defineOperation, definePageOperation } from '../operation/define.ts';
import type { Session } from '../session/session.ts';

const side = z.number().int().min(100).max(8_000);

export const resize = definePageOperation({
  name: 'browser_resize',
  description: "Set the size of the tab's screen, in CSS pixels.",
  input: { width: side, height: side },
  effect: 'write',
  command: { name: 'resize', positional: ['width', 'height'], examples: ['szkrabok resize 390 844'] },
  run(tab, size) {
    const { width, height } = size;
    const action = async (did: (what: string) => void): Promise<void> => {
      await tab.shared.answered(tab.page.setViewportSize({ width, height }));
      const { trail } = tab.client;
      trail?.add(tab, `await ${trail.page(tab)}.setViewportSize({ width: ${width}, height: ${height} });`);
      did(`The screen is now ${width}×${height}.`);
    };
    return observe(tab, action, { whole: true });
  },
});

export const pdf = definePageOperation({
  name: 'extract_pdf',
  description: "Print the page to a PDF file: at path, or else among the profile's downloads.",
  input: {
    path: z.string().min(1).optional(),
    format: z.enum(['A4', 'Letter', 'Legal', 'A3', 'A5']).optional(),
    landscape: z.boolean().optional(),
  },
  effect: 'write',
  command: { name: 'pdf', positional: ['path'], examples: ['szkrabok pdf invoice.pdf'] },
  async run(tab, { path, format = 'A4', landscape }, call) {
    const file = await outputPath(call, path, 'page', '.pdf');
    await saveFile(
      file,
      await tab.shared.answered(tab.page.pdf({ format, landscape, printBackground: true }), Infinity),
    );
    return { text: `Saved ${file}`, data: { path: file } };
  },
});

const tracing = new WeakSet<Session>();

export const trace = defineOperation({
  name: 'browser_trace',
  description:
    "Start recording a Playwright trace, or stop and save it: at path, or else among the profile's downloads. A trace is not masked.",
  input: { action: z.enum(['start', 'stop']), path: z.string().min(1).optional() },
  effect: 'write',
  command: {
    name: 'trace',
    positional: ['action', 'path'],
    examples: ['szkrabok trace start', 'szkrabok trace stop trace.zip'],
  },
  async run(call, { action, path }) {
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
      await session.context.tracing.start({ screenshots: true, snapshots: true });
      tracing.add(session);
      return { text: 'Recording a trace.', data: { recording: true } };
    }
    const file = await outputPath(call, path, 'trace', '.zip');
    tracing.delete(session);
    await session.context.tracing.stop({ path: file });
    return {
      text: `Saved ${file}\nIt may hold passwords and cookies. View it with: npx playwright show-trace`,
      data: { path: file },
    };
  },
});

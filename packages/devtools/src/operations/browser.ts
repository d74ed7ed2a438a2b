import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  defineOperation,
  definePageOperation,
  output,
  overwrite,
  OWNER_ONLY,
  type SharedBrowser,
} from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';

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
  feed: { did: 'Saved the page as a PDF', tried: 'save the page as a PDF' },
  reads: true,
  suitsAnyPage: true,
  command: { name: 'pdf', positional: ['path'], examples: ['szkrabok pdf invoice.pdf'] },
  async run(tab, { format = 'A4', landscape, ...destination }, call) {
    await tab.shared.secrets.refuseIfLegible();
    const { path, save } = await output(call, destination, 'page', '.pdf');
    await save(await tab.shared.answered(tab.page.pdf({ format, landscape, printBackground: true }), Infinity));
    return { text: `Saved ${path}`, data: { path } };
  },
});

interface Tracing {
  began: number;
  /** Kept until it is saved, so that a full disk or a bad path does not lose it. */
  zip?: Buffer;
}

const tracing = new WeakMap<SharedBrowser, Tracing>();

/** Playwright writes in place and for everyone to read, so it gets a private folder and not the caller's path. */
async function stopTracing({ context }: SharedBrowser): Promise<Buffer> {
  const folder = await mkdtemp(join(tmpdir(), 'szkrabok-trace-'));
  try {
    await context.tracing.stop({ path: join(folder, 'trace.zip') });
    return await readFile(join(folder, 'trace.zip'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export const trace = defineOperation({
  name: 'browser_trace',
  description:
    "Start recording a Playwright trace, or stop and save it: at path, or else among the profile's downloads. A trace is not masked.",
  input: { action: z.enum(['start', 'stop']), path: z.string().min(1).optional(), overwrite },
  help: { path: "the file to write (default: a new one among the profile's downloads)" },
  effect: 'destructive',
  feed: ({ action }) =>
    ({
      start: { did: 'Began to record a trace', tried: 'record a trace' },
      stop: { did: 'Saved the trace', tried: 'save the trace' },
    })[action],
  command: {
    name: 'trace',
    positional: ['action', 'path'],
    examples: ['szkrabok trace start', 'szkrabok trace stop trace.zip'],
  },
  async run(call, { action, ...destination }) {
    const browser = await call.browser();
    const running = tracing.get(browser);
    if (action === 'start') {
      if (running && !running.zip)
        throw new SzkrabokError('usage', 'A trace is being recorded already. Stop it first.');
      for (const { secrets } of browser.tabs()) if (secrets.isLegible) await secrets.refuseIfLegible();
      await browser.context.tracing.start({ screenshots: true, snapshots: true });
      tracing.set(browser, { began: performance.now() });
      return { text: 'Recording a trace.', data: { recording: true } };
    }
    if (!running) throw new SzkrabokError('usage', 'No trace is being recorded. Start one first.');
    if (!running.zip && browser.secrets.typedAt > running.began) {
      tracing.delete(browser);
      await browser.context.tracing.stop();
      throw new SzkrabokError(
        'denied',
        'The trace was dropped: the person, or a spec, typed a password or a code during it. Record it again after the login.',
      );
    }
    const { path, save } = await output(call, destination, 'trace', '.zip');
    tracing.delete(browser);
    running.zip ??= await stopTracing(browser);
    tracing.set(browser, running);
    await save(running.zip, OWNER_ONLY);
    tracing.delete(browser);
    return {
      text: `Saved ${path}\nIt may hold passwords and cookies. View it with: npx playwright show-trace`,
      data: { path },
    };
  },
});

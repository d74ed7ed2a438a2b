import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Frame } from 'playwright-core';
import { reasonOf } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import type { SharedTab } from '../browser/shared-tab.ts';

async function* textOf(bytes: Buffer): AsyncGenerator<string> {
  const { getDocumentProxy } = await import('unpdf');
  // A copy, since the library takes the buffer away.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const text = items.map((item) => ('str' in item ? `${item.str}${item.hasEOL ? '\n' : ''}` : '')).join('');
      if (pdf.numPages > 1) yield `(page ${number} of ${pdf.numPages})`;
      yield* text.trim() ? text.trim().split('\n') : ['(no text: it may be a scan, which extract_screenshot shows)'];
      // The library never waits, and a long file would hold up every other call.
      await nextTurn();
    }
  } finally {
    await pdf.loadingTask.destroy();
  }
}

interface PdfReading {
  /** Where it is saved, or why it is not. */
  lead: string;
  path?: string;
  /** Its pages are read only as they are needed. */
  lines: AsyncGenerator<string>;
}

async function* linesOf(bytes?: Buffer): AsyncGenerator<string> {
  try {
    if (bytes) yield* textOf(bytes);
  } catch (error) {
    const locked = (error as Error).name === 'PasswordException';
    yield `(its text cannot be read: ${locked ? 'it has a password' : reasonOf(error)})`;
  }
}

/** Saves the PDF that the frame shows, and reads it. */
export async function readPdf(tab: SharedTab, frame: Frame): Promise<PdfReading> {
  const saved = await tab.answered(within(tab.budgets.longWork, tab.pdfs.save(frame)), Infinity);
  if (saved === LATE) return { lead: 'A PDF is still loading. Read it again later.', lines: linesOf() };
  if (!saved)
    return {
      lead: 'A PDF is shown, but the browser does not give its file. Try extract_screenshot.',
      lines: linesOf(),
    };
  return { lead: `A PDF, saved at ${saved.path}`, path: saved.path, lines: linesOf(saved.bytes) };
}

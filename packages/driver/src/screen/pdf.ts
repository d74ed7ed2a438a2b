/** What the browser's PDF viewer shows, which the walker cannot see. */
import type { Frame } from 'playwright-core';
import { shorten } from '../base/cap.ts';
import type { Tab } from '../client/tab.ts';
import { refusal } from '../guards/origins.ts';
import type { Result } from '../lines/result.ts';
import { plain, quote } from '../lines/wording.ts';
import { paged, type Paging } from './pager.ts';
import { readPdf } from './pdf-lines.ts';

const readable = ({ shared, call }: Tab): Frame[] =>
  shared.pdfs.frames.filter((frame) => !refusal(call.settings.policy, frame.url()));

async function* linesWith(lines: AsyncIterable<string>, words = ''): AsyncGenerator<string> {
  for await (const line of lines) if (line.toLowerCase().includes(words.toLowerCase())) yield plain(line);
}

/** The snapshot of a tab that a PDF fills. */
export async function pdfSnapshot(tab: Tab, paging: Paging, words?: string): Promise<Result> {
  const { lead, path, lines } = await readPdf(tab.shared, tab.page.mainFrame());
  return paged(tab.client, linesWith(lines, words?.trim()), {
    heading: [...(paging.heading ?? []), lead],
    brief: paging.brief,
    empty: words && `(no line holds ${quote(shorten(words, 100))})`,
    hint: 'find',
    data: (page) => ({ ...paging.data(page), ...(path && { path }) }),
  });
}

export function noteEmbeddedPdfs(tab: Tab): void {
  if (readable(tab).length > 0) tab.client.notices.add('The page shows a PDF: extract_text gives its text and file.');
}

/** The whole text of each PDF in the tab, after a line that says where it is saved. */
export async function pdfTexts(tab: Tab): Promise<string[]> {
  const readings = await Promise.all(readable(tab).map((frame) => readPdf(tab.shared, frame)));
  const texts: string[] = [];
  for (const { lead, lines } of readings) {
    const all = [lead];
    for await (const line of lines) {
      tab.call.signal.throwIfAborted();
      all.push(line);
    }
    texts.push(all.join('\n'));
  }
  return texts;
}

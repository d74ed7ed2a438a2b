import type { Page } from 'playwright-core';
import type { Box } from '../store/format.ts';
import type { Frames } from './frames.ts';
import type { Observed } from './note-taking.ts';

const CONTEXT_PX = { element: 12, text: 24, area: 0, viewport: 0 };
// A taller picture cannot be read once it is scaled to the hosts' limit.
const TALLEST_PX = 4000;

function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export async function photograph(page: Page, frames: Frames, { note, onScreen }: Observed): Promise<Buffer> {
  const margin = CONTEXT_PX[note.kind];
  const isCut = onScreen.y < -1 || onScreen.y + onScreen.height > note.viewport.height + 1;
  // Capturing with a clip makes the window flicker, so it is used only when the note extends beyond the viewport.
  const clip = isCut && onScreen.height <= TALLEST_PX ? grown(note.box, margin) : undefined;
  await frames.tellAll('conceal', true);
  // Hiding the caret would add a style to the page.
  const png = await page
    .screenshot({ caret: 'initial', timeout: 10_000, clip, fullPage: clip !== undefined })
    .finally(() => frames.tellAll('conceal', false));
  if (!frames.top) throw new Error('The page has navigated.');
  const part = clip ? undefined : grown(onScreen, margin);
  return Buffer.from(await frames.top.ask('crop', png.toString('base64'), part), 'base64');
}

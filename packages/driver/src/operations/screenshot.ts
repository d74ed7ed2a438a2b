import * as z from 'zod';
import { definePageOperation } from '../client/operation.ts';
import { output } from '../client/save-file.ts';
import type { Tab } from '../client/tab.ts';
import { reach } from '../input/reach.ts';
import type { Result } from '../lines/result.ts';
import type { Area } from '../page/dom/geometry.ts';
import type { Picture } from '../tab/features.ts';
import { resolve } from '../target/resolve.ts';
import { cursor, overwrite, target } from './inputs.ts';

/** Hosts take 2,000 px a side and 1,000,000 base64 characters. Models scale a taller tile down until it is hard to read. */
const TILE = { width: 2_000, height: 1_500, bytes: 740_000 };

/** What to capture, in the page's coordinates, and whether all of it is on screen. */
async function areaOf(tab: Tab, wanted: string | undefined, fullPage: boolean): Promise<{ area: Area; screen: Area }> {
  const element = wanted === undefined ? undefined : await reach(tab, await resolve(tab, wanted, 'looks'), 'sight');
  await element?.world.call('reveal', element.id, 'nearest');
  const box = await element?.locator.boundingBox();
  const { screen, page } = await (await tab.shared.world()).call('extent');
  if (!box) return { area: fullPage ? page : screen, screen };
  const [x, y] = [Math.max(0, box.x + screen.x), Math.max(0, box.y + screen.y)];
  return { area: { x, y, width: Math.ceil(box.width), height: Math.ceil(box.height) }, screen };
}

async function capture(tab: Tab, area: Area, screen: Area, options: Picture): Promise<Buffer> {
  const onScreen =
    area.x >= screen.x &&
    area.y >= screen.y &&
    area.x + area.width <= screen.x + screen.width &&
    area.y + area.height <= screen.y + screen.height;
  const where = onScreen
    ? { clip: { ...area, x: area.x - screen.x, y: area.y - screen.y } }
    : { clip: area, fullPage: true };
  const worlds = (await tab.shared.world()).family();
  const conceal = (on: boolean): Promise<unknown> =>
    Promise.allSettled(worlds.map((world) => world.call('setOverlay', 'concealed', on)));
  await conceal(true);
  try {
    const { shared } = tab;
    const take = (): Promise<Buffer> =>
      shared.emulated?.hasScreen
        ? shared.emulated.capture(area, onScreen, options)
        : tab.page.screenshot({ ...options, ...where, caret: 'initial', timeout: tab.budgets.longWork });
    const { picture, covered } = await shared.answered(shared.secrets.covering(take, shared.passwords), Infinity);
    if (covered > 0) tab.client.notices.add('(grey boxes cover secrets)', { topic: 'covered' });
    return picture;
  } finally {
    await conceal(false);
  }
}

async function tile(tab: Tab, area: Area, screen: Area, index: number): Promise<Result> {
  const columns = Math.ceil(area.width / TILE.width);
  const count = columns * Math.ceil(area.height / TILE.height);
  const [left, top] = [(index % columns) * TILE.width, Math.floor(index / columns) * TILE.height];
  const part = {
    x: area.x + left,
    y: area.y + top,
    width: Math.min(TILE.width, area.width - left),
    height: Math.min(TILE.height, area.height - top),
  };
  let mimeType = 'image/png';
  let image = await capture(tab, part, screen, { type: 'png', scale: 'css' });
  for (const quality of [80, 50, 20, 5]) {
    if (image.length <= TILE.bytes) break;
    [image, mimeType] = [await capture(tab, part, screen, { type: 'jpeg', quality, scale: 'css' }), 'image/jpeg'];
  }
  const next =
    index + 1 < count
      ? tab.client.cursors.add(async () => tile(tab, area, (await areaOf(tab, undefined, false)).screen, index + 1))
      : undefined;
  const place = count > 1 ? `, part ${index + 1} of ${count}, from y=${Math.round(part.y)}` : '';
  return {
    text: `Screenshot, ${part.width}×${part.height}${place}.${next ? `\n(more: use cursor "${next}", or path for one whole file)` : ''}`,
    data: { ...part, ...(next && { cursor: next }) },
    images: [{ data: image.toString('base64'), mimeType }],
  };
}

export const screenshot = definePageOperation({
  name: 'extract_screenshot',
  description: 'Take a screenshot. path: save it to a file instead.',
  input: {
    target: target.optional(),
    fullPage: z.boolean().optional(),
    path: z.string().min(1).optional(),
    overwrite,
    cursor,
  },
  help: { fullPage: 'take the whole page, not only the screen' },
  effect: 'destructive',
  reads: true,
  feed: { did: 'Took a screenshot' },
  onlyLooks: true,
  standard: true,
  command: { name: 'screenshot', positional: ['path'], examples: ['szkrabok screenshot page.png --full-page'] },
  async run(tab, { target, fullPage = false, path, overwrite, cursor }, call) {
    if (cursor) return tab.client.cursors.follow(cursor);
    const file = path === undefined ? undefined : await output(call, { path, overwrite }, '', '.png', '.jpg', '.jpeg');
    const { area, screen } = await areaOf(tab, target, fullPage);
    if (!file) return tile(tab, area, screen, 0);
    await file.save(
      await capture(tab, area, screen, { type: /png$/i.test(file.path) ? 'png' : 'jpeg', scale: 'device' }),
    );
    return { text: `Saved ${file.path} (${area.width}×${area.height}).`, data: { path: file.path, ...area } };
  },
});

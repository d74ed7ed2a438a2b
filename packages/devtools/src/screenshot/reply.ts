/** A screenshot as a file, or in the reply. */
import type { Output, Picture, Result, Tab } from '@szkrabok/driver';
import { capture } from './capture.ts';
import { imageSize, TILE, writeSize } from './image-size.ts';
import { captureLabelled, type Labelled, withMargin } from './labels.ts';
import { stamped, stampFor } from './stamp.ts';
import { type Subject, subjectOf } from './subject.ts';

type Shot = Partial<Labelled> & { image: Buffer };

async function take(tab: Tab, subject: Subject, options: Picture, labels: boolean): Promise<Shot> {
  const shot = labels ? await captureLabelled(tab, subject, options) : { image: await capture(tab, subject, options) };
  return { ...shot, image: stamped(shot.image, await stampFor(tab, subject, options.scale, labels)) };
}

export const isPngPath = (path: string): boolean => /png$/i.test(path);

export async function keep(
  { path, save }: Output,
  { area }: Subject,
  { image, note = '', refs }: Shot,
): Promise<Result> {
  const size = imageSize(image);
  await save(image);
  return {
    text: `Saved ${path} (${writeSize(size)}).${note}`,
    data: { path, ...area, ...size, ...(refs && { refs }) },
  };
}

export async function saveShot(tab: Tab, wanted: Subject, file: Output, labels: boolean): Promise<Result> {
  const subject = labels ? withMargin(wanted) : wanted;
  const type = isPngPath(file.path) ? 'png' : 'jpeg';
  return keep(file, subject, await take(tab, subject, { type, scale: 'device' }, labels));
}

async function tile(tab: Tab, whole: Subject, labels: boolean, index: number): Promise<Result> {
  const { area } = whole;
  const columns = Math.ceil(area.width / TILE.width);
  const count = columns * Math.ceil(area.height / TILE.height);
  const [left, top] = [(index % columns) * TILE.width, Math.floor(index / columns) * TILE.height];
  const part = {
    x: area.x + left,
    y: area.y + top,
    width: Math.min(TILE.width, area.width - left),
    height: Math.min(TILE.height, area.height - top),
  };
  const subject: Subject = count > 1 ? { ...whole, kind: 'part', area: part } : whole;
  let mimeType = 'image/png';
  let shot = await take(tab, subject, { type: 'png', scale: 'css' }, labels);
  for (const quality of [80, 50, 20, 5]) {
    if (shot.image.length <= TILE.bytes) break;
    [shot, mimeType] = [await take(tab, subject, { type: 'jpeg', quality, scale: 'css' }, labels), 'image/jpeg'];
  }
  const next =
    index + 1 < count
      ? tab.client.cursors.add(async () =>
          tile(tab, { ...whole, screen: (await subjectOf(tab)).screen }, labels, index + 1),
        )
      : undefined;
  const { image, note = '', refs } = shot;
  const size = imageSize(image);
  const place = count > 1 ? `, part ${index + 1} of ${count}, from y=${Math.round(part.y)}` : '';
  return {
    text: `Screenshot, ${writeSize(size)}${place}.${note}${next ? `\n(more: use cursor "${next}", or path for one whole file)` : ''}`,
    data: { ...part, ...size, ...(refs && { refs }), ...(next && { cursor: next }) },
    images: [{ data: image.toString('base64'), mimeType }],
  };
}

export const showShot = (tab: Tab, subject: Subject, labels: boolean): Promise<Result> =>
  tile(tab, labels ? withMargin(subject) : subject, labels, 0);

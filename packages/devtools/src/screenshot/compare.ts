/** Says what has changed since an earlier picture. */
import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { type Area, type Output, reasonOf, type Result, SzkrabokError, type Tab } from '@szkrabok/driver';
import { distFile, filesReplaced } from '@szkrabok/runtime/admin';
import { counted } from '../debug/units.ts';
import { into } from '../page/screenshot/areas.ts';
import screenScript from '../page/screenshot/screen.ts?script';
import { capture } from './capture.ts';
import { nameChanges } from './changes.ts';
import { cannotCompare, type Earlier, readEarlier, refuseIfHuge, refuseIfTakenOtherwise } from './earlier.ts';
import { imageSize, writeSize } from './image-size.ts';
import type { Difference, Question } from './pixels-worker.ts';
import { isPngPath, keep, saveShot } from './reply.ts';
import { stamped, stampFor } from './stamp.ts';
import { type Subject, subjectOf } from './subject.ts';

const UNCHANGED: Result = { text: 'Nothing changed.', data: { same: true, count: 0, changed: [], moved: [] } };

interface Options {
  target?: string;
  fullPage?: boolean;
  /** Where to save the new picture. */
  file?: Output;
  overwrite?: boolean;
}

interface Comparer {
  ask(question: Question): Promise<Difference>;
  end(): void;
}

function startComparer({ path, png }: Earlier): Comparer {
  const worker = new Worker(distFile('pixels-worker.js'), { workerData: png, execArgv: [] });
  const failure = once(worker, 'message').then(
    () => undefined,
    (error: unknown) => filesReplaced(error) ?? cannotCompare(path, `it is damaged (${reasonOf(error)})`),
  );
  return {
    async ask(question) {
      const error = await failure;
      if (error) throw error;
      worker.postMessage(question);
      return ((await once(worker, 'message')) as [Difference])[0];
    },
    // One that is ended while it fails would otherwise have no listener for that.
    end: () => void worker.on('error', () => {}).terminate(),
  };
}

async function difference(
  tab: Tab,
  { kind, area, screen, scrollBars }: Subject,
  earlier: Earlier,
  png: Buffer,
  comparer: Comparer,
): Promise<Result> {
  if (png.equals(earlier.png)) return UNCHANGED;
  const size = imageSize(png);
  const scale = size.width / area.width;
  const [was, is] = [imageSize(earlier.png), size].map(({ width, height }) =>
    writeSize({ width: width / scale, height: height / scale }),
  );
  const space = { x: area.x - screen.x, y: area.y - screen.y, scale: 1 / scale };
  // The page's scroll bars change whenever its length does.
  const withoutBars = {
    width: size.width - Math.ceil(scrollBars.width * scale),
    height: size.height - Math.ceil(scrollBars.height * scale),
  };
  const cut = kind === 'screen' ? withoutBars : undefined;
  const pinned = await (await tab.shared.world()).run<Area[]>(screenScript, 'pinnedAreas');
  const { patches, shifts, shown } = await comparer.ask({
    png,
    scale,
    cut,
    pinned: pinned.map((each) => into(space, each)),
  });
  if (patches.length + shifts.length === 0 && was === is) return UNCHANGED;

  const { lines, ...changes } = await nameChanges(tab, patches, shifts, { x: 0, y: 0, ...(cut ?? size) }, space);
  const text = [
    was !== is && `The ${kind} was ${was}, and is now ${is}.`,
    earlier.stamp?.hasScrollBar === (scrollBars.width === 0) &&
      `The scroll bar has ${scrollBars.width > 0 ? 'appeared' : 'gone'}, which can move content sideways.`,
    changes.count > 0 && `${counted(changes.count, 'element')} changed:`,
    ...lines,
    shown.isCut && '(the picture shows only the first changes)',
  ];
  return {
    text: text.filter(Boolean).join('\n'),
    data: { same: false, ...changes },
    images: [{ data: shown.png, mimeType: 'image/png' }],
  };
}

async function compareWith(
  tab: Tab,
  earlier: Earlier,
  { target, fullPage, file, overwrite }: Options,
  comparer: Comparer,
): Promise<Result> {
  const { path } = earlier;
  if (file && !overwrite && existsSync(file.path) && realpathSync.native(file.path) === realpathSync.native(path))
    throw new SzkrabokError('exists', `${file.path} is the earlier picture. Choose another path, or set overwrite.`);
  const subject = await subjectOf(tab, target, fullPage ?? earlier.stamp?.kind === 'page');
  const stamp = await stampFor(tab, subject, earlier.stamp?.scale ?? 'device');
  refuseIfTakenOtherwise(earlier, stamp);
  const png = stamped(await capture(tab, subject, { type: 'png', scale: stamp.scale }), stamp);
  const [was, is] = [imageSize(earlier.png), imageSize(png)];
  refuseIfHuge(path, 'the new picture', is);
  if (!earlier.stamp && writeSize(was) !== writeSize(is)) {
    const next = 'Use the same screen size, pixel ratio, target and fullPage, or save a new picture.';
    throw cannotCompare(path, `it is ${writeSize(was)}, and the new picture is ${writeSize(is)}`, next);
  }
  const result = await difference(tab, subject, earlier, png, comparer);
  if (!file) return result;
  const saved = await (isPngPath(file.path)
    ? keep(file, subject, { image: png })
    : saveShot(tab, subject, file, false));
  // Not `path`, which the command line gives to the picture of the difference.
  return { ...result, text: `${result.text}\n${saved.text}`, data: { ...result.data, saved: file.path } };
}

export async function compareShot(tab: Tab, path: string, options: Options): Promise<Result> {
  const earlier = await readEarlier(path);
  const comparer = startComparer(earlier);
  return compareWith(tab, earlier, options, comparer).finally(comparer.end);
}

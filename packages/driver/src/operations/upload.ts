import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { FileChooser } from 'playwright-core';
import * as z from 'zod';
import { ready } from '../action/act.ts';
import { clickOn } from '../action/click.ts';
import { observe } from '../action/observe.ts';
import { literal } from '../action/trail.ts';
import { LATE, within } from '../calls/waiting.ts';
import { definePageOperation } from '../operation/define.ts';
import { target } from '../operation/inputs.ts';
import type { Tab } from '../tab/tab.ts';
import type { Place } from '../world/refs.ts';
import { resolve } from '../world/resolve.ts';

const CHOOSER_MS = 2_000;

const tooMany = (label: string, files: string[]): SzkrabokError =>
  new SzkrabokError('usage', `${label} takes one file, not ${files.length}.`);

/** Clicks what opens a file chooser, and answers that. */
async function throughChooser(tab: Tab, place: Place, files: string[], written: string): Promise<string> {
  const { page, client } = tab;
  const element = await ready(tab, place, 'pointer');
  let choose: (chooser: FileChooser) => void = () => undefined;
  const opened = new Promise<FileChooser>((resolve) => page.on('filechooser', (choose = resolve)));
  try {
    await clickOn(tab, element);
    const chooser = await tab.shared.answered(within(CHOOSER_MS, opened));
    if (chooser === LATE) {
      throw new SzkrabokError(
        'wrong_target',
        `${element.label} was clicked and asked for no file, so nothing was attached. Aim at the control that does, or at "input[type=file]".`,
      );
    }
    if (files.length > 1 && !chooser.isMultiple()) throw tooMany(element.label, files);
    await chooser.setFiles(files);
  } finally {
    page.off('filechooser', choose);
  }
  const chooses = `${client.trail?.page(tab)}.once('filechooser', (chooser) => chooser.setFiles(${written}));`;
  client.trail?.add(tab, chooses, `await ${element.code}.click();`);
  return element.label;
}

async function attach(tab: Tab, place: Place, files: string[]): Promise<string> {
  const { world } = place;
  const written = `[${files.map(literal).join(', ')}]`;
  const field = await world.call('inspectField', place.id);
  if (field.kind !== 'file') return throughChooser(tab, place, files, written);
  const label = await tab.label({ world, id: field.id });
  if (field.disabled) throw new SzkrabokError('blocked', `${label} is disabled.`);
  if (files.length > 1 && !field.multiple) throw tooMany(label, files);
  const locator = world.locator(field.id);
  const code = await tab.client.trail?.name(tab, locator);
  await tab.shared.answered(locator.setInputFiles(files, { timeout: 30_000 }), Infinity);
  tab.client.trail?.add(tab, `await ${code}.setInputFiles(${written});`);
  return label;
}

export const upload = definePageOperation({
  name: 'interact_upload',
  description: 'Attach files to a file input, or the button that opens one.',
  input: { target, paths: z.array(z.string().min(1)).max(1_000) },
  effect: 'destructive',
  listed: true,
  command: { name: 'upload', positional: ['target', 'paths'], examples: ['szkrabok upload e3 cv.pdf'] },
  async run(tab, { target, paths }, call) {
    const files = paths.map((path) => call.readable(path));
    const missing = files.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
    if (missing)
      throw new SzkrabokError('not_found', `There is no file ${missing}. Relative paths start from ${call.cwd}.`);
    const place = await resolve(tab, target);
    const names =
      files.length > 3 ? `${files.length} files` : files.map((file) => basename(file)).join(', ') || 'no file';
    const result = await observe(tab, async (did) => did(`Attached ${names} to ${await attach(tab, place, files)}.`), {
      checked: true,
    });
    tab.client.notices.drop('chooser');
    return result;
  },
});

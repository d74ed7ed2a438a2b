import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { FileChooser } from 'playwright-core';
import * as z from 'zod';
import { ready } from '../action/act.ts';
import { clickOn } from '../action/click.ts';
import { type Action, observe } from '../action/observe.ts';
import { LATE, within } from '../base/waiting.ts';
import type { Place } from '../browser/world.ts';
import { definePageOperation } from '../client/operation.ts';
import { resolve } from '../client/resolve.ts';
import type { Tab } from '../client/tab.ts';
import { literal } from '../client/trail.ts';
import { OpenPicker } from '../prompts/pickers.ts';
import { promptsOf } from '../prompts/prompts-of.ts';
import { target } from './inputs.ts';

const CHOOSER_MS = 2_000;

type Did = (what: string) => void;

const waitingPicker = ({ shared }: Tab): OpenPicker | undefined =>
  promptsOf(shared).open.all.find(
    (prompt) => prompt instanceof OpenPicker && prompt.askedAt === promptsOf(shared).inputs,
  ) as OpenPicker | undefined;

const tooMany = (label: string, files: string[]): SzkrabokError =>
  new SzkrabokError('usage', `${label} takes one file, not ${files.length}.`);

/** Answers a picker of the File System Access API, which has no input element. */
function pick(tab: Tab, picker: OpenPicker, files: string[], did: Did): Promise<unknown> {
  const step = picker.choose(tab, files);
  tab.client.trail?.omit(tab, 'the answer to a file picker that Playwright cannot fill in.');
  promptsOf(tab.shared).open.remove(picker);
  return tab.shared.answered(step(did), Infinity);
}

function refuseUnlessFiles({ call }: Tab, files: string[]): void {
  const missing = files.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
  if (missing)
    throw new SzkrabokError('not_found', `There is no file ${missing}. Relative paths start from ${call.cwd}.`);
}

/** Clicks what opens a file chooser, and answers that. A picker is left for the caller to answer. */
async function throughChooser(tab: Tab, place: Place, files: string[], written: string): Promise<string | OpenPicker> {
  const { page, client, shared } = tab;
  const element = await ready(tab, place, 'pointer');
  let choose: (chooser: FileChooser | OpenPicker) => void = () => undefined;
  const opened = new Promise<FileChooser | OpenPicker>((resolve) => page.on('filechooser', (choose = resolve)));
  const stop = promptsOf(shared).open.onAdded((prompt) => prompt instanceof OpenPicker && choose(prompt));
  try {
    await clickOn(tab, element);
    const chooser = await shared.answered(within(CHOOSER_MS, opened));
    if (chooser === LATE) {
      throw new SzkrabokError(
        'wrong_target',
        `${element.label} was clicked and asked for no file, so nothing was attached. Aim at the control that does, or at "input[type=file]".`,
      );
    }
    if (chooser instanceof OpenPicker) return chooser;
    refuseUnlessFiles(tab, files);
    if (files.length > 1 && !chooser.isMultiple()) throw tooMany(element.label, files);
    await chooser.setFiles(files);
  } finally {
    stop();
    page.off('filechooser', choose);
  }
  const chooses = `${client.trail?.page(tab)}.once('filechooser', (chooser) => chooser.setFiles(${written}));`;
  client.trail?.add(tab, chooses, `await ${element.code}.click();`);
  return element.label;
}

async function attach(tab: Tab, place: Place, files: string[]): Promise<string | OpenPicker> {
  const { world } = place;
  const written = `[${files.map(literal).join(', ')}]`;
  const field = await world.call('inspectField', place.id);
  if (field.kind !== 'file') return waitingPicker(tab) ?? throughChooser(tab, place, files, written);
  refuseUnlessFiles(tab, files);
  const label = await tab.label({ world, id: field.id });
  if (field.disabled) throw new SzkrabokError('blocked', `${label} is disabled.`);
  if (files.length > 1 && !field.multiple) throw tooMany(label, files);
  const locator = world.locator(field.id);
  const code = await tab.client.trail?.name(tab, { world, id: field.id });
  await tab.shared.answered(locator.setInputFiles(files, { timeout: 30_000 }), Infinity);
  tab.client.trail?.add(tab, `await ${code}.setInputFiles(${written});`);
  return label;
}

export const upload = definePageOperation({
  name: 'interact_upload',
  description: 'Attach files to a file input, or the button that opens one.',
  input: { target, paths: z.array(z.string().min(1)).max(1_000) },
  help: { paths: 'the files to attach' },
  effect: 'destructive',
  listed: true,
  command: { name: 'upload', positional: ['target', 'paths'], examples: ['szkrabok upload e3 cv.pdf'] },
  async run(tab, { target, paths }, call) {
    const files = paths.map((path) => call.readable(path));
    // A folder is for a folder picker, which shows only after the click.
    refuseUnlessFiles(
      tab,
      files.filter((file) => !existsSync(file)),
    );
    const place = await resolve(tab, target);
    const names =
      files.length > 3 ? `${files.length} files` : files.map((file) => basename(file)).join(', ') || 'no file';
    const action: Action = async (did) => {
      const taker = await attach(tab, place, files);
      if (typeof taker === 'string') did(`Attached ${names} to ${taker}.`);
      else await pick(tab, taker, files, did);
    };
    const result = await observe(tab, action, { checked: true });
    tab.client.notices.drop('chooser');
    return result;
  },
});

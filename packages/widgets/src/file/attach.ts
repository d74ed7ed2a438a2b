/** Giving files to a file input, or to the chooser or picker that a click opens. */
import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import {
  type Action,
  clickOn,
  type Did,
  dropFiles,
  LATE,
  type Place,
  type Plan,
  ready,
  type Ready,
  resolve,
  setFiles,
  type Tab,
  within,
} from '@szkrabok/driver';
import { OpenPicker, promptsOf } from '@szkrabok/prompts';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { FileChooser } from 'playwright-core';
import { fileInput } from './widget.ts';

const waitingPicker = ({ shared }: Tab): OpenPicker | undefined =>
  promptsOf(shared).open.all.find(
    (prompt) => prompt instanceof OpenPicker && prompt.askedAt === promptsOf(shared).inputs,
  ) as OpenPicker | undefined;

const tooMany = (label: string, files: string[]): SzkrabokError =>
  new SzkrabokError('usage', `${label} takes one file, not ${files.length}.`);

/** Answers a picker of the File System Access API, which has no input element. */
function answerPicker(tab: Tab, picker: OpenPicker, files: string[], did: Did): Promise<unknown> {
  const answering = picker.choose(tab, files);
  tab.record({ kind: 'omitted', text: 'the answer to a file picker that Playwright cannot fill in.' });
  promptsOf(tab.shared).open.remove(picker);
  return tab.shared.answered(answering(did), Infinity);
}

function refuseUnlessFiles({ call }: Tab, files: string[]): void {
  const missing = files.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
  if (missing)
    throw new SzkrabokError('not_found', `There is no file ${missing}. Relative paths start from ${call.cwd}.`);
}

/** Clicks what opens a file chooser, and answers that. A picker is left for the caller to answer. */
async function throughChooser(tab: Tab, element: Ready, files: string[]): Promise<string | OpenPicker | undefined> {
  const { page, shared } = tab;
  let choose: (chooser: FileChooser | OpenPicker) => void = () => undefined;
  const opened = new Promise<FileChooser | OpenPicker>((resolve) => page.on('filechooser', (choose = resolve)));
  const stop = promptsOf(shared).open.onAdded((prompt) => prompt instanceof OpenPicker && choose(prompt));
  try {
    await clickOn(tab, element);
    const chooser = await shared.answered(within(tab.budgets.chooser, opened));
    if (chooser === LATE) return undefined;
    if (chooser instanceof OpenPicker) return chooser;
    refuseUnlessFiles(tab, files);
    if (files.length > 1 && !chooser.isMultiple()) throw tooMany(element.label, files);
    await chooser.setFiles(files);
  } finally {
    stop();
    page.off('filechooser', choose);
  }
  tab.record({ kind: 'click', on: element.name }, { kind: 'attach', files });
  return element.label;
}

/** Files that were dropped, which no input shows to have arrived. */
interface Dropped {
  droppedOn: string;
}

/** Answers the chooser that a click on the element opens, or drops the files on it, whichever it looks made for first. */
async function chooseOrDrop(tab: Tab, place: Place, files: string[]): Promise<string | OpenPicker | Dropped> {
  const element = await ready(tab, place, 'pointer');
  const drop = async (): Promise<Dropped | undefined> => {
    refuseUnlessFiles(tab, files);
    if (files.length === 0 || !(await dropFiles(tab, element, files))) return undefined;
    tab.record({ kind: 'drop', on: element.name, files });
    return { droppedOn: element.label };
  };
  const choose = (): Promise<string | OpenPicker | undefined> => throughChooser(tab, element, files);
  const [first, second] = /^(button|link|clickable|menuitem|label)/.test(element.role)
    ? [choose, drop]
    : [drop, choose];
  const taker = (await first()) ?? (await second());
  if (taker) return taker;
  throw new SzkrabokError(
    'wrong_target',
    `${element.label} was clicked and asked for no file, and it takes no drop, so nothing was attached. Aim at the control that does, or at "input[type=file]".`,
  );
}

async function attach(tab: Tab, place: Place, files: string[]): Promise<string | OpenPicker | Dropped> {
  const { world } = place;
  const field = await world.call('inspectField', place.id);
  if (!fileInput.matches(field)) return waitingPicker(tab) ?? chooseOrDrop(tab, place, files);
  refuseUnlessFiles(tab, files);
  const label = await tab.label({ world, id: field.id });
  if (field.disabled) throw new SzkrabokError('blocked', `${label} is disabled.`);
  if (files.length > 1 && !field.multiple) throw tooMany(label, files);
  const on = await tab.nameOf({ world, id: field.id });
  await setFiles(tab, { world, id: field.id }, files);
  tab.record({ kind: 'attach', on, files });
  return label;
}

export async function planUpload(tab: Tab, { target, paths }: Action<'upload'>): Promise<Plan> {
  const files = paths.map((path) => tab.call.readable(path));
  // Folders pass for now: whether the target opens a folder picker shows only after the click.
  const missing = files.filter((file) => !existsSync(file));
  refuseUnlessFiles(tab, missing);
  const place = await resolve(tab, target);
  const names =
    files.length > 3 ? `${files.length} files` : files.map((file) => basename(file)).join(', ') || 'no file';
  const plan: Plan = {
    on: place,
    checked: true,
    async run(did) {
      const taker = await attach(tab, place, files);
      if (typeof taker === 'string') did(`Attached ${names} to ${taker}.`);
      else if (taker instanceof OpenPicker) await answerPicker(tab, taker, files, did);
      else {
        plan.checked = false;
        did(`Dropped ${names} on ${taker.droppedOn}.`);
      }
    },
    finish(result) {
      tab.client.notices.drop('chooser');
      return result;
    },
  };
  return plan;
}

import { reasonOf, type SharedTab, SzkrabokError } from '@szkrabok/driver';
import type { FileChooser } from 'playwright-core';
import type { Picker, ToViewer } from '../wire/to-viewer.ts';
import { pressEscape } from './input.ts';
import type { ScriptedFrame } from './page-script.ts';

export const MOVED_ON = 'The page has moved on, so your choice was not entered. Choose again.';

let lastId = 0;

const isInPage = (chooser: FileChooser): Promise<boolean> =>
  chooser
    .element()
    .evaluate(({ isConnected }) => isConnected)
    .catch(() => false);

export interface Choosing {
  value?: string;
  paths?: string[];
}

/** A list, a calendar or a file chooser that a page has opened, and that one viewer shows in its place. */
export class OpenPicker {
  readonly id = ++lastId;
  /** A page may open a chooser for an input that it never puts in the document. */
  private readonly wasInPage: Promise<boolean> | undefined;

  constructor(
    private readonly tab: SharedTab,
    private readonly viewer: { send(message: ToViewer): void },
    readonly source: { frame: ScriptedFrame } | { chooser: FileChooser },
    picker: Picker,
  ) {
    this.wasInPage = 'chooser' in source ? isInPage(source.chooser) : undefined;
    viewer.send({ type: 'picker', picker: { ...picker, id: this.id } });
  }

  isIn(frame: ScriptedFrame): boolean {
    return 'frame' in this.source && this.source.frame === frame;
  }

  /** Takes it out of the viewer's sight. */
  withdraw(why?: string): void {
    this.viewer.send({ type: 'picker' });
    if (why) this.viewer.send({ type: 'problem', text: why });
  }

  private async give(chooser: FileChooser, paths: string[]): Promise<void> {
    const hasLeft = (await this.wasInPage) && !(await isInPage(chooser));
    await chooser.setFiles(paths).catch((cause: unknown) => {
      throw new SzkrabokError('not_found', `The page did not take the file: ${reasonOf(cause)}`, { cause });
    });
    if (hasLeft) throw new SzkrabokError('not_found', 'The page has moved on, and may not have taken the file.');
  }

  /** With neither a value nor files, it only closes the browser's own picker. */
  async answer({ value, paths }: Choosing): Promise<void> {
    const { source, tab } = this;
    if ('chooser' in source) return paths && this.give(source.chooser, paths);
    if (await source.frame.tell('isPicking')) await pressEscape(await tab.cdp());
    // No answer means that the page is busy with the choice, as when it opens a dialog.
    if ((await source.frame.tell('pick', value)) === false && value !== undefined)
      throw new SzkrabokError('not_found', MOVED_ON);
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { logFailure, type SharedTab } from '@szkrabok/driver';
import script from '../page/video/drawn.ts?script';

/** A tab learns that it shows a secret a moment after it has been drawn so. */
const LOOK_BACK_MS = 500;
const RETRY_MS = 200;

/** Passes on what happens in a tab, a little late, and leaves out the time in which a field shows a secret. */
export class SecretFilter {
  hasLeftOut = false;
  /** Settles when the page that followed the latest secret has been drawn, and its picture has come. */
  private reopened: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Set<NodeJS.Timeout>();
  private isOpen = true;
  private changes = 0;

  constructor(
    private readonly tab: SharedTab,
    private readonly takePicture: () => Promise<unknown>,
  ) {
    tab.secrets.listeners.add(this.onChange);
    if (tab.secrets.isLegible) this.onChange();
  }

  pass(add: () => void): void {
    if (!this.isOpen) return;
    const timer = setTimeout(() => this.waiting.delete(timer) && add(), LOOK_BACK_MS);
    this.waiting.add(timer);
  }

  private readonly onChange = (): void => {
    const change = ++this.changes;
    if (!this.tab.secrets.isLegible) return void (this.reopened = this.reopen(change).catch(logFailure));
    [this.isOpen, this.hasLeftOut] = [false, true];
    this.waiting.clear();
  };

  /** A page that has gone stays on screen, with its secret, until the next one draws. */
  private async reopen(change: number): Promise<void> {
    while (change === this.changes) {
      if (!(await this.hasDrawn())) await sleep(RETRY_MS);
      else if (change === this.changes) {
        this.isOpen = true;
        return void (await this.takePicture());
      }
    }
  }

  /** False if the document went first. */
  private async hasDrawn(): Promise<boolean> {
    const [{ status }] = await Promise.allSettled([this.tab.world().then((world) => world.run(script, 'drawn'))]);
    return status === 'fulfilled';
  }

  /** Resolves when the page has its picture, or still shows a secret. The page is asked, since news of it may be on its way. */
  async catchUp(): Promise<void> {
    await this.hasDrawn();
    await this.reopened;
  }

  /** Resolves when all that was waiting has been passed on or left out. */
  async close(): Promise<void> {
    this.changes++;
    this.isOpen = false;
    await sleep(LOOK_BACK_MS);
    this.changes++;
    this.tab.secrets.listeners.delete(this.onChange);
  }
}

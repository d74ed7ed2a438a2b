import { setTimeout as sleep } from 'node:timers/promises';
import type { Ring } from '../page/video/encoder.ts';
import type { Encode } from './encoder.ts';
import type { Frame } from './webm.ts';

export type Spot = Omit<Ring, 'progress'>;

/** `at` is in milliseconds, by this process's clock. */
type Scene = { at: number } & ({ picture: string } | { click: Promise<Spot | undefined> } | { hold: true });

const FRAME_SECONDS = 0.04;
/** An agent may think for a minute between two clicks, which nobody wants to watch. */
export const LONGEST_PAUSE_SECONDS = 3;
const RING_FRAMES = 10;
/** Before a click or another page, and at the end, the viewer gets at least this long to see the page. */
const HOLD_SECONDS = 0.6;
const KEY_FRAME_SECONDS = 5;
/** The film is held in memory until it is saved. */
export const MOST_MEGABYTES = 200;

/** Cuts a tab's pictures and clicks into encoded frames, as they come. */
export class Film {
  readonly frames: Frame[] = [];
  clicks = 0;
  private readonly scenes: Scene[] = [];
  private bytes = 0;
  private time = 0;
  private keyTime = -Infinity;
  private lastAt: number | undefined;
  private endedAt: number | undefined;
  private wake = (): void => undefined;

  get seconds(): number {
    return this.time + FRAME_SECONDS;
  }

  get isFull(): boolean {
    return this.bytes > MOST_MEGABYTES * 2 ** 20;
  }

  /**
   * A picture takes the place of one that is still waiting, unless that one stayed on screen. The further the encoder is
   * behind, the longer it has to have stayed, so a slow machine loses movement and not the states between.
   */
  addPicture(picture: string): void {
    const [at, last] = [performance.now(), this.scenes.at(-1)];
    const wasPassing = last && 'picture' in last && at - last.at < this.scenes.length * FRAME_SECONDS * 500;
    if (wasPassing && this.endedAt === undefined) this.scenes.pop();
    this.add({ at, picture });
  }

  /** Keeps the picture on screen long enough to be seen. */
  hold(): void {
    this.add({ at: performance.now(), hold: true });
  }

  addClick(click: Promise<Spot | undefined>): void {
    this.add({ at: performance.now(), click });
  }

  private add(scene: Scene): void {
    if (this.endedAt === undefined) this.scenes.push(scene);
    this.wake();
  }

  end(): void {
    this.endedAt ??= performance.now();
    this.wake();
  }

  /** Resolves when the film has ended or is full, and all of it is encoded. `onFrame` is called after each scene. */
  async run(encode: Encode, onFrame: () => void): Promise<void> {
    while (!this.isFull) {
      const scene = this.scenes.shift();
      if (!scene && this.endedAt !== undefined) break;
      if (!scene) await new Promise<void>((resolve) => (this.wake = resolve));
      else if ('click' in scene) await this.showClick(encode, scene.at, await scene.click);
      else if ('hold' in scene) await this.showStill(encode, scene.at);
      else {
        const pace = sleep(FRAME_SECONDS * 1000);
        await this.shoot(encode, this.gapTo(scene.at), { picture: scene.picture });
        onFrame();
        if (this.scenes.length <= 1) await pace;
      }
    }
    await this.showStill(encode, this.endedAt ?? 0);
  }

  private async showStill(encode: Encode, until: number): Promise<void> {
    if (this.frames.length > 0) await this.shoot(encode, Math.max(HOLD_SECONDS, this.gapTo(until)), {});
  }

  private gapTo(at: number): number {
    const seconds = (at - (this.lastAt ?? at)) / 1000;
    this.lastAt = at;
    return Math.min(seconds, LONGEST_PAUSE_SECONDS);
  }

  /** The picture stands still while a ring closes on the spot. Otherwise the click's effect would come before it is seen. */
  private async showClick(encode: Encode, at: number, spot: Spot | undefined): Promise<void> {
    if (!spot || this.frames.length === 0) return;
    this.clicks++;
    const lead = Math.max(HOLD_SECONDS, this.gapTo(at));
    for (let nth = 1; nth <= RING_FRAMES; nth++)
      await this.shoot(encode, nth === 1 ? lead : FRAME_SECONDS, { ring: { ...spot, progress: nth / RING_FRAMES } });
    await this.shoot(encode, FRAME_SECONDS * 3, {});
  }

  private async shoot(encode: Encode, gap: number, what: { picture?: string; ring?: Ring }): Promise<void> {
    // WebM counts in milliseconds, and no two frames may share one.
    const time = this.frames.length === 0 ? 0 : this.time + Math.max(gap, 0.002);
    const { data, ...frame } = await encode({ ...what, time, key: time - this.keyTime >= KEY_FRAME_SECONDS });
    const bytes = Buffer.from(data, 'base64');
    this.frames.push({ ...frame, data: bytes, time });
    this.bytes += bytes.length;
    this.time = time;
    if (frame.type === 'key') this.keyTime = time;
  }
}

/** At most two frames are in flight: enough to hide network latency, while a slow viewer builds no backlog. */
const IN_FLIGHT = 2;

/** Sends frames as fast as one viewer paints them. Of those that come meanwhile, only the newest is kept. */
export class FrameFlow {
  private unpainted = 0;
  private waiting: Buffer | undefined;

  constructor(private readonly send: (frame: Buffer) => void) {}

  offer(frame: Buffer | undefined): void {
    this.waiting = frame;
    if (!frame || this.unpainted >= IN_FLIGHT) return;
    this.waiting = undefined;
    this.unpainted++;
    this.send(frame);
  }

  painted(): void {
    this.unpainted = Math.max(0, this.unpainted - 1);
    this.offer(this.waiting);
  }
}

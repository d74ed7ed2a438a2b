import { BufferTarget, EncodedPacket, EncodedVideoPacketSource, Output, WebMOutputFormat } from 'mediabunny';
import type { Encoded } from '../page/video/encoder.ts';

export interface Frame extends Omit<Encoded, 'data'> {
  data: Uint8Array;
  /** Seconds. */
  time: number;
}

/** A whole WebM file, with the duration and the index that a player needs to seek. `end` is in seconds. */
export async function toWebm(frames: Frame[], end: number): Promise<Buffer> {
  const target = new BufferTarget();
  const output = new Output({ format: new WebMOutputFormat(), target });
  const source = new EncodedVideoPacketSource('vp9');
  output.addVideoTrack(source);
  await output.start();
  for (const [index, { data, type, time, config }] of frames.entries()) {
    const duration = (frames[index + 1]?.time ?? end) - time;
    await source.add(new EncodedPacket(data, type, time, duration), { decoderConfig: config });
  }
  await output.finalize();
  return Buffer.from(target.buffer ?? new ArrayBuffer(0));
}

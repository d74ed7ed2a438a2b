/** Turns pictures into VP9 frames, in a hidden page. */

export interface Ring {
  /** As parts of the picture's width and height. */
  x: number;
  y: number;
  /** From 0, as the ring appears, to 1, as it closes on the spot. */
  progress: number;
}

export interface Shot {
  /** A JPEG in base64. Left out, the picture is the last one. */
  picture?: string;
  ring?: Ring;
  /** Seconds. */
  time: number;
  key: boolean;
}

export interface Encoded {
  /** Base64. */
  data: string;
  type: EncodedVideoChunkType;
  /** Comes with the first frame. */
  config?: VideoDecoderConfig;
}

const CODEC = 'vp09.00.41.08';
/** From 0 to 63. A fixed quality keeps small text sharp, and costs nothing while the page is still. */
const QUANTIZER = 30;
const RING = { widest: 44, narrowest: 14, colour: '#e5194b' };

let picture: ImageBitmap;
let canvas: OffscreenCanvas | undefined;
let encoder: VideoEncoder | undefined;
let waiting: { resolve(frame: Encoded): void; reject(error: unknown): void } | undefined;

function base64Of(chunk: EncodedVideoChunk): string {
  const bytes = new Uint8Array(chunk.byteLength);
  chunk.copyTo(bytes);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function decode(base64: string): Promise<ImageBitmap> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return createImageBitmap(new Blob([bytes]));
}

function startEncoder({ width, height }: OffscreenCanvas): VideoEncoder {
  const started = new VideoEncoder({
    output: (chunk, { decoderConfig } = {}) =>
      waiting?.resolve({ data: base64Of(chunk), type: chunk.type, config: decoderConfig }),
    error: (error) => waiting?.reject(error),
  });
  started.configure({ codec: CODEC, width, height, bitrateMode: 'quantizer', latencyMode: 'realtime' });
  return started;
}

function drawRing(context: OffscreenCanvasRenderingContext2D, x: number, y: number, progress: number): void {
  context.beginPath();
  context.arc(x, y, RING.narrowest + (RING.widest - RING.narrowest) * (1 - progress) ** 2, 0, 2 * Math.PI);
  context.fillStyle = `${RING.colour}40`;
  context.fill();
  // The white edge shows on a page of the ring's own colour.
  for (const [colour, width] of [
    ['white', 7],
    [RING.colour, 4],
  ] as const) {
    [context.strokeStyle, context.lineWidth] = [colour, width];
    context.stroke();
  }
}

/** A video has one size, so a picture of another is fitted into it. */
function draw(target: OffscreenCanvas, ring: Ring | undefined): void {
  const context = target.getContext('2d', { alpha: false, willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas.');
  const isSame = picture.width >> 1 === target.width >> 1 && picture.height >> 1 === target.height >> 1;
  const scale = isSame ? 1 : Math.min(target.width / picture.width, target.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const [left, top] = [Math.trunc((target.width - width) / 2), Math.trunc((target.height - height) / 2)];
  context.fillStyle = '#222';
  context.fillRect(0, 0, target.width, target.height);
  context.drawImage(picture, left, top, width, height);
  if (ring) drawRing(context, left + ring.x * width, top + ring.y * height, ring.progress);
}

/** One shot at a time. */
export async function encode(shot: Shot): Promise<Encoded> {
  if (shot.picture) {
    const next = await decode(shot.picture);
    if (canvas) picture.close();
    picture = next;
  }
  // Players want even sides.
  canvas ??= new OffscreenCanvas(picture.width & ~1, picture.height & ~1);
  draw(canvas, shot.ring);
  // Chromium closes an encoder that has been idle in the background. A new one begins with a key frame.
  if (encoder?.state !== 'configured') encoder = startEncoder(canvas);
  const encoded = new Promise<Encoded>((resolve, reject) => (waiting = { resolve, reject }));
  const frame = new VideoFrame(canvas, { timestamp: Math.round(shot.time * 1e6) });
  encoder.encode(frame, { keyFrame: shot.key, vp9: { quantizer: QUANTIZER } } as VideoEncoderEncodeOptions);
  frame.close();
  return encoded;
}

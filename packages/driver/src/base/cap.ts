/** One host cuts replies at 10 KiB or 256 lines. */
const REPLY_CAP = { bytes: 10_240, lines: 250 };

/** What a page of content may take, leaving room for its heading, its footer and notices. */
export const CONTENT_CAP = { bytes: 8_400, lines: 228 };

/** The longest start of `text` that fits in `bytes`, cut between characters. */
export function fitBytes(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(Math.max(bytes, 0))).read);
}

export const shorten = (text: string, bytes: number): string =>
  Buffer.byteLength(text) > bytes ? `${fitBytes(text, bytes - 3)}…` : text;

/** Tokenizers cut wherever letters, digits and signs meet, so a hash costs over twice as much as words of its length. */
export const estimateTokens = (text: string): number => text.match(/[A-Z]?[a-z]{1,3}|\d{1,3}|[^ ]/g)?.length ?? 0;

export function capText(text: string, cap = REPLY_CAP): string {
  const whole = text.toWellFormed();
  const lines = whole.split('\n', cap.lines + 1);
  if (Buffer.byteLength(whole) <= cap.bytes && lines.length <= cap.lines) return whole;
  const kept = fitBytes(lines.slice(0, cap.lines - 1).join('\n'), cap.bytes - 100);
  return `${kept}\n(cut here: ${whole.length - kept.length} more characters. Ask for less.)`;
}

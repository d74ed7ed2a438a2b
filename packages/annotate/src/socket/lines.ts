const MAX_LINE_BYTES = 32 * 1024 * 1024;

const NEWLINE = 0x0a;

/** Gives a function that takes chunks. A line over the limit is reported once, at once, and skipped up to its end. */
export function lineSplitter(
  onLine: (line: string) => void,
  onOversized: () => void,
  limit = MAX_LINE_BYTES,
): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let size = 0;

  function add(part: Buffer): void {
    if (size > limit) return;
    size += part.length;
    parts.push(part);
    if (size <= limit) return;
    parts = [];
    onOversized();
  }

  return (chunk) => {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      // Trimming also drops a carriage return and a byte order mark.
      const line = Buffer.concat(parts).toString().trim();
      [parts, size] = [[], 0];
      if (line) onLine(line);
    }
    add(chunk.subarray(start));
  };
}

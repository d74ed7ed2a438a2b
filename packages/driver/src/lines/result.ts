import type { Line } from './line.ts';

/** One page of a long reply, before it is worded. */
export interface Shown {
  heading: string[];
  lines: Line[];
  /** What the next page holds, if there is one. */
  more?: string;
}

export interface Result {
  /** For a model. Capped, and all that MCP shows beside the images. */
  text: string;
  /** For programs. Whole. */
  data: Record<string, unknown>;
  /** The notices that `text` carries, for a front that prints `data` in its place. Set by the client, not by handlers. */
  notices?: string[];
  /** Of an action in a batch: what it did, without the page that it left. */
  brief?: string;
  /** For a caller in this process that words the reply itself. */
  shown?: Shown;
  images?: { data: string; mimeType: string }[];
}

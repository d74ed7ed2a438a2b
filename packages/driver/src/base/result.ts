export interface Result {
  /** For a model. Capped, and all that MCP shows beside the images. */
  text: string;
  /** For programs. Whole. */
  data: Record<string, unknown>;
  /** The notices that `text` carries, for a front that prints `data` in its place. Set by the client, not by handlers. */
  notices?: string[];
  /** Of an action in a batch: what it did, without the page that it left. */
  brief?: string;
  images?: { data: string; mimeType: string }[];
}

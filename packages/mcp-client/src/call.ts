export interface CallOptions {
  /** Cancels the call in the server too. */
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

export interface ToolResult {
  /** What a model would read, capped. */
  text: string;
  /** The result as structured data, not capped. */
  data: Record<string, unknown>;
  /** Each image's `data` is base64. */
  images: { data: string; mimeType: string }[];
}

/** Calls a tool by name. It rejects with an `McpCallError`. */
export type CallTool = (name: string, args?: object, options?: CallOptions) => Promise<ToolResult>;

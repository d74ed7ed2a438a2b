/** The part of Pi's extension API that is used here. Declaring it keeps Pi out of szkrabok's dependencies. */
export interface Pi {
  on(event: 'message_end', handler: (event: { message: PiMessage }) => void): void;
  on(event: 'session_shutdown', handler: () => Promise<void>): void;
  registerCommand(
    name: string,
    command: { description: string; handler(args: string, context: PiContext): Promise<void> },
  ): void;
  registerTool(tool: PiTool): void;
  sendUserMessage(content: PiContent[], options: { deliverAs: 'followUp' }): void;
}

export type PiContent = { type: 'text'; text: string } | { type: 'image'; data: string; mimeType: string };

export interface PiMessage {
  role: string;
  content?: string | { type: string; text?: string }[];
  stopReason?: string;
  errorMessage?: string;
}

export interface PiContext {
  cwd: string;
  ui: { notify(message: string, level: 'info' | 'error'): void };
}

export interface PiTool {
  name: string;
  label: string;
  description: string;
  promptSnippet: string;
  parameters: object;
  execute(
    callId: string,
    args: { url?: string; timeout?: number },
    signal: AbortSignal | undefined,
    onUpdate: unknown,
    context: PiContext,
  ): Promise<{ content: PiContent[]; details: object }>;
}

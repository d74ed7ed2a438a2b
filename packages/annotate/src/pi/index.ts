import type { Pi, PiMessage } from './api.ts';
import { contentOf, PageChat } from './page-chat.ts';

const DEFAULT_SECONDS = 300;
const MAX_SECONDS = 86_400;

function textOf({ content = '' }: PiMessage): string {
  return typeof content === 'string'
    ? content
    : content.flatMap(({ type, text }) => (type === 'text' ? [text] : [])).join('\n');
}

/**
 * An extension for the Pi coding agent: the `/annotate [url]` command and the `annotate` tool.
 *
 * @example
 * // .pi/extensions/szkrabok.ts
 * export { default } from 'szkrabok/pi';
 */
export default function szkrabok(pi: Pi): void {
  const chat = new PageChat(pi);

  pi.registerCommand('annotate', {
    description: 'Point at things in the browser and talk to the agent from the page: /annotate [url]',
    async handler(args, context) {
      context.ui.notify('Opening the annotation toolbar. What you send from the page appears here.', 'info');
      chat.start(context, args.trim() || undefined).catch((error: Error) => context.ui.notify(error.message, 'error'));
    },
  });

  pi.registerTool({
    name: 'annotate',
    label: 'Annotate',
    description:
      'Ask the user to mark things in their browser and comment on them. Waits until they send, and gives each note with its selector, component, source file and screenshot.',
    promptSnippet: 'Ask the user to point at things in a web page',
    parameters: {
      type: 'object',
      properties: {
        url: { type: 'string', description: 'Page to open. Default: the current one.' },
        timeout: {
          type: 'number',
          minimum: 1,
          maximum: MAX_SECONDS,
          description: `Seconds. Default: ${DEFAULT_SECONDS}.`,
        },
      },
    },
    async execute(callId, { url, timeout = DEFAULT_SECONDS }, signal, _onUpdate, context) {
      const patience = new AbortController();
      const timer = setTimeout(() => patience.abort(), timeout * 1000);
      signal?.addEventListener('abort', () => patience.abort());
      const result = await chat.ask(context, url, callId, patience.signal).finally(() => clearTimeout(timer));
      if (result?.success) return { content: contentOf(result), details: { url: result.url } };
      const text =
        result?.reason ??
        'The user has sent nothing yet. The toolbar stays open, and what they send will arrive as a message.';
      return { content: [{ type: 'text', text }], details: {} };
    },
  });

  pi.on('message_end', ({ message }) => {
    if (message.role !== 'assistant') return;
    const content = textOf(message).trim();
    if (content) chat.tell({ type: 'AGENT_RESPONSE', content });
    if (message.stopReason === 'error')
      chat.tell({ type: 'ERROR', message: message.errorMessage ?? 'The model failed.' });
  });

  pi.on('session_shutdown', () => chat.close());
}

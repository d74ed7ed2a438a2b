import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startSite } from '../support/site.ts';

export type Turn = string | { tool: string; args: object };

/** An OpenAI-compatible model on loopback that gives the turns it is handed, and a Pi folder that uses it. */
export async function startModel(piFolder: string) {
  const turns: Turn[] = [];
  const prompts: string[] = [];
  const site = await startSite({
    async '/v1/chat/completions'(request, response) {
      const { messages } = JSON.parse(Buffer.concat(await request.toArray()).toString());
      const answered = messages.findLastIndex(({ role }) => role === 'assistant');
      prompts.push(JSON.stringify(messages.slice(Math.max(answered, 0) + 1)));
      const turn = turns.shift();
      if (!turn) return response.writeHead(400).end('{"error":{"message":"out of turns"}}');
      const call = typeof turn === 'object' && { name: turn.tool, arguments: JSON.stringify(turn.args) };
      const delta = call
        ? { tool_calls: [{ index: 0, id: `call${prompts.length}`, type: 'function', function: call }] }
        : { content: turn };
      const chunk = { choices: [{ index: 0, delta, finish_reason: call ? 'tool_calls' : 'stop' }] };
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
    },
  });
  const mock = {
    baseUrl: site.url('/v1'),
    api: 'openai-completions',
    apiKey: 'none',
    models: [{ id: 'mock', input: ['text', 'image'] }],
  };
  mkdirSync(piFolder);
  writeFileSync(join(piFolder, 'models.json'), JSON.stringify({ providers: { mock } }));
  return { turns, prompts, close: site.close };
}

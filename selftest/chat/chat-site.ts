import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { startSite } from '../support/site.ts';

const QUIET_MS = 250;
const DEEP_CHAT = join(dirname(createRequire(import.meta.url).resolve('deep-chat')), 'deepChat.bundle.js');

const script = (source) => (_request, response) =>
  response.writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' }).end(source);

/**
 * Three chat pages on one streaming backend. It answers "Re: PROMPT", or with the parts that `script` was given for that
 * prompt: a text is streamed, a number is a pause, a promise is waited for, and a function gets the response.
 */
export async function startChatSite() {
  const turns = [];
  const scripts = new Map();
  const composer = buildSync({
    entryPoints: [join(import.meta.dirname, 'pages/composer.js')],
    bundle: true,
    write: false,
  });
  const site = await startSite({
    '/deep-chat.js': script(readFileSync(DEEP_CHAT)),
    // With a font of its own, deep-chat fetches none.
    '/deep': `<script type="module" src="/deep-chat.js"></script>
      <deep-chat connect='{"url": "/say", "stream": true}' introMessage='{"text": "Ask me anything"}'
        style="font-family: sans-serif; width: 700px; height: 500px"></deep-chat>`,
    '/composer.js': script(composer.outputFiles[0].text),
    '/composer*': `<style>.ProseMirror, p { white-space: pre-wrap }</style>
      <div id="log"></div><div id="composer"></div><button id="stop" hidden>Stop</button><script src="/composer.js"></script>`,
    '/deaf': '<textarea maxlength="20"></textarea><button>Send</button>',
    '/login': '<h1>Log in</h1>',
    '/history': async (request, response) => {
      await sleep(700);
      response.end(JSON.stringify(turns.filter(({ thread }) => request.url.endsWith(`=${thread}`))));
    },
    '/say': async (request, response) => {
      const { thread, messages } = await json(request);
      const turn = { thread, prompt: messages.at(-1).text, answer: '' };
      turns.push(turn);
      response.setHeader('content-type', 'text/event-stream');
      for (const part of scripts.get(turn.prompt) ?? ['Re: ', 20, turn.prompt]) {
        if (typeof part === 'function') part(response);
        else if (typeof part !== 'string') await (typeof part === 'number' ? sleep(part) : part);
        else {
          turn.answer += part;
          response.write(`data: ${JSON.stringify({ text: part })}\n\n`);
        }
      }
      response.end();
    },
  });
  const deep = `url = "${site.url('/deep')}"\ninput = "#text-input"\nreply = ".ai-message-text"\nquietMs = ${QUIET_MS}`;
  const config = `
[secrets]
PASSWORD = "CHAT_TEST_PASSWORD"

[chat.sites.deep]
${deep}
send = ".input-button"
prompt = ".user-message-text"
busy = ".loading-button, #stop-icon"

[chat.sites.bare]
${deep}

[chat.sites.composer]
url = "${site.url('/composer')}"
input = ".ProseMirror"
reply = ".theirs"
prompt = ".mine"
busy = "role=button[name='Stop']"
quietMs = ${QUIET_MS}

[chat.sites.deaf]
url = "${site.url('/deaf')}"
input = "textarea"
send = "text=Send"
reply = "article"

[chat.sites.wrong]
url = "${site.url('/login')}"
input = "textarea"
reply = "h1"
busy = "div["
`;
  return {
    ...site,
    config,
    /** Longer than an answer must stand still to count as ended. */
    pause: QUIET_MS * 6,
    script: (prompt, ...parts) => scripts.set(prompt, parts),
    /** Holds the answer to a prompt half way, until the function that this gives is called. */
    hold(prompt) {
      let release;
      scripts.set(prompt, ['Re: ', new Promise((resolve) => (release = resolve)), prompt]);
      return release;
    },
    received: (start) => turns.map(({ prompt }) => prompt).filter((prompt) => prompt.startsWith(start)),
    threadOf: (prompt) => turns.find((turn) => turn.prompt === prompt)?.thread,
  };
}

import { readFileSync } from 'node:fs';
import { spawnClient } from '@szkrabok/mcp-client';
import { expect, onTestFinished } from 'vitest';
import { refAfter } from '../driver/agent.ts';
import { browserProcesses, createStage, isAlive } from '../runtime/processes.ts';
import { MCP_SERVER } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';

const NOTE = `<textarea id="text" aria-label="Note"></textarea>
<button id="send" onclick="report('sent ' + text.value + ' from ' + (sessionStorage.who ?? 'nobody'))">Send</button>
<button id="upload" onclick="fetch('/slow-upload', { method: 'POST', body: 'data' })">Upload</button>`;

/** A profile, a site, and agents that each have an MCP server of their own. All of it ends with the test. */
export async function setUpAgents(extraEnv = {}) {
  const stage = createStage(extraEnv);
  const site = await startSite({
    '/note': NOTE,
    '/slow-upload': () => {},
    '/login': (_, response) => response.writeHead(303, { 'set-cookie': 'sid=s3ss10n', location: '/note' }).end(),
  });
  onTestFinished(site.close);

  async function startAgent({ env = {}, ...options } = {}) {
    const command = [process.execPath, MCP_SERVER];
    const client = await spawnClient({ command, cwd: stage.cwd, env: { ...stage.env, ...env }, ...options });
    onTestFinished(() => client.close());
    const call = async (name: string, args = {}) => (await client.call(name, args)).text;
    return {
      ...client,
      call,
      fails: (name: string, args = {}) =>
        call(name, args).then(
          (text) => expect.unreachable(`${name} reported success: ${text}`),
          (error) => error,
        ),
      evaluate: async (code: string) => (await client.call('extract_evaluate', { code })).data.value,
      tabNumber: async () => (await client.call('nav_tabs')).data.tabs.find(({ current }) => current)?.number,
      /** Writes a draft in a tab that knows whose it is, and gives the ref of its Send button. */
      async draft(who: string) {
        const page = await call('nav_goto', { url: site.url('/note') });
        await call('extract_evaluate', { code: `sessionStorage.who = '${who}'` });
        await call('interact_type', { target: '#text', text: `${who}'s draft` });
        return refAfter(page, 'Send');
      },
    };
  }

  return {
    stage,
    site,
    startAgent,
    saved: () => JSON.parse(readFileSync(stage.file('default', 'state.json'), 'utf8')),
    /** Resolves once these processes and the profile's browser have ended. */
    allGone: (...pids: number[]) =>
      expect.poll(() => [...pids.filter(isAlive), ...browserProcesses(stage.home)]).toEqual([]),
  };
}

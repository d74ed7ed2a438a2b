// @module-tag long
import { spawnClient } from '@szkrabok/mcp-client';
import { connect } from '@szkrabok/runtime';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Person } from '../annotate/person.ts';
import { keeperPid } from '../runtime/processes.ts';
import { createProject } from '../specs/project.ts';
import { MCP_SERVER } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';
import { openTerminal, refOf } from './terminal.ts';

const PATIENT = { timeout: 60_000 };

const SPEC = `import { expect, test } from 'szkrabok/test';
test('works among the others', async ({ page }) => {
  test.setTimeout(200_000);
  await page.goto(process.env.TEST_URL);
  await page.getByRole('button', { name: 'Add' }).click();
  await page.evaluate(() => fetch('/gate').then(() => {}));
  await expect(page.getByRole('heading')).toHaveText('spec of ada');
  await expect(page.locator('szkrabok-annotate')).toHaveCount(0);
});`;

test(
  'one profile at once under the CLI, an MCP client, a spec, the REPL and the toolbar',
  { timeout: 280_000 },
  async () => {
    let openGate: (() => void) | undefined;
    const site = await startSite({
      '/login': (_, response) =>
        response.writeHead(303, { 'set-cookie': 'user=ada; HttpOnly', location: '/desk/cli' }).end(),
      '/gate': (_, response) => (openGate = () => response.end()),
      '/desk/*'({ url, headers }, response) {
        const who = `${url.split('/')[2]} of ${headers.cookie?.split('=')[1]}`;
        response.writeHead(200, { 'content-type': 'text/html' })
          .end(`<!doctype html><title>${who}</title><h1>${who}</h1>
        <script>const tell = (what) => void fetch('/report', { method: 'POST', body: '${who}: ' + what })</script>
        <button onclick="tell('add')">Add</button> <button onclick="tell('delete ' + confirm('Sure?'))">Delete</button>`);
      },
    });
    const terminal = openTerminal();
    const { out, json, start, env, cwd } = terminal;
    const agent = await spawnClient({ command: [process.execPath, MCP_SERVER], cwd, env });
    onTestFinished(async () => {
      await agent.close();
      await terminal.close();
      site.close();
    });

    // The person opens the profile, and everyone else finds it without naming it.
    const open = start(['open', 'work', '--url', site.url('/login')]);
    await expect.poll(() => open.seen.stdout, PATIENT).not.toBe('');
    const repl = start(['repl'], { interactive: true });
    async function typeIntoRepl(code: string, result: string) {
      repl.child.stdin.write(`${code}\n`);
      await expect.poll(() => repl.seen.stdout + repl.seen.stderr, PATIENT).toContain(result);
    }
    await typeIntoRepl('globalThis.draft = `draft in ${document.title}`', 'draft in cli of ada');
    const agentPage = (await agent.call('nav_goto', { url: site.url('/desk/agent') })).text;
    const cliPage = await out(['snapshot']);
    expect(refOf(cliPage, 'Add')).not.toBe(refOf(agentPage, 'Add'));

    const project = createProject(cwd, { 'together.spec.ts': SPEC });
    const specRun = agent.call('browser_run_test', { cwd: project, params: { url: site.url('/desk/spec') } });
    await Promise.race([specRun, expect.poll(() => openGate, PATIENT).toBeDefined()]);

    // While the spec runs and the toolbar is picking in the CLI's tab, each acts in its own tab.
    await out(['annotate', 'start']);
    const { browser, context } = await connect(open.seen.stdout.trim());
    const person = new Person(context.pages().find((page) => page.url().endsWith('/desk/cli')));
    await person.hasTool('Pick elements');
    await Promise.all([
      agent.call('interact_click', { target: refOf(agentPage, 'Add') }),
      out(['click', refOf(cliPage, 'Add')]),
      typeIntoRepl('tell("repl"), draft.toUpperCase()', 'DRAFT IN CLI OF ADA'),
    ]);
    const done = ['agent of ada: add', 'cli of ada: add', 'cli of ada: repl', 'spec of ada: add'];
    await expect.poll(() => site.reports.toSorted()).toEqual(done);
    expect(await out(['eval', 'draft'])).toBe('draft in cli of ada');
    expect(await out(['snapshot'])).not.toMatch(/Pick elements|Send/);

    // The person's note reaches the agent, in another process, with a ref that works there.
    await person.note(person.page.getByRole('button', { name: 'Delete' }), 'Try this one');
    await person.send();
    const notes = (await agent.call('annotate', { action: 'wait' })).text;
    expect(notes).toContain('Try this one');
    await browser.close();
    expect((await agent.call('interact_click', { target: refOf(notes, 'Delete') })).text).toContain('Sure?');

    // The dialog outlasts the spec and its connection, and another client answers it.
    openGate();
    expect((await specRun).text).toContain('1 passed');
    expect((await json(['tabs'])).tabs).toMatchObject([
      { title: 'cli of ada', current: true, dialog: { message: 'Sure?' } },
      { title: 'agent of ada' },
    ]);
    await out(['dialog', 'accept']);
    await expect.poll(() => site.reports).toContain('cli of ada: delete true');
    expect((await agent.call('extract_snapshot')).text).toContain('button "Delete"');

    // The keeper is killed, and those who are left carry on in one new browser, logged in.
    await agent.call('nav_tabs', { tab: 'agent' });
    // The saved tabs may be a second behind, and would then bring the spec's closed tab back.
    const state = join(terminal.home, 'profiles/work/state.json');
    await expect.poll(() => JSON.parse(readFileSync(state, 'utf8')).tabs).toHaveLength(2);
    process.kill(keeperPid(terminal.home, 'work'), 'SIGKILL');
    await expect.poll(() => open.seen.stderr, PATIENT).toContain('open again');
    const [agentSees, cliSees] = await Promise.all([
      agent.call('extract_snapshot'),
      out(['snapshot', '--tab', 'desk/cli']),
    ]);
    expect(agentSees.text).toContain('# agent of ada');
    expect(cliSees).toContain('# cli of ada');
    await typeIntoRepl('`back in ${document.title}`', 'back in cli of ada');
    expect((await json(['tabs'])).tabs).toHaveLength(2);
  },
);

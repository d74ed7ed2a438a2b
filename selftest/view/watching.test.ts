// @module-tag long
import { expect, test } from 'vitest';
import { refAfter } from '../driver/agent.ts';
import { szkrabok } from '../annotate/studio.ts';
import { keeperPid } from '../runtime/processes.ts';
import { ROW } from './pages.ts';
import { setUp, useViewers } from './viewer.ts';

const openView = useViewers();

test(
  'lists what agents do, marks the target, masks secrets and follows from tab to tab',
  { tags: ['main'] },
  async () => {
    const { site, startAgent, startView } = await setUp();
    const agent = await startAgent();
    await agent.goto('/login');
    await agent.call('interact_type', { target: '[name=password]', text: 'hunter2-Xq!9' });
    const viewer = await openView((await startView()).address);
    await viewer.seesTab('Sign in');
    await viewer.sees(`Went to ${site.url('/login')}`);

    await agent.call('nav_tabs', { action: 'new', url: site.url('/note') });
    await viewer.seesTab('Note');
    expect(await viewer.page.locator('.tab.shown .driver').innerText()).toBe('szkrabok-mcp-client');
    await agent.call('interact_click', { target: '#send' });
    await viewer.sees(/Clicked button "Send"[^]*\d+(\.\d)? m?s/);
    const top = await viewer.page
      .locator('.mark')
      .evaluate(
        ({ style, parentElement }) => (parseFloat(style.top) / 100) * parentElement.style.getPropertyValue('--height'),
      );
    expect(Math.floor(top / ROW)).toBe(1);
    await agent.fails('interact_click', { target: '#nothing' });
    await viewer.sees(/Could not click\n+.*#nothing/);
    expect(await viewer.page.content()).not.toContain('hunter2');
  },
);

test('taking over holds actions, and the agent is then told what changed', async () => {
  const { site, startAgent, startView, reported } = await setUp();
  const agent = await startAgent();
  const send = refAfter((await agent.goto('/note')).text, 'Send');
  const { address } = await startView();
  const [viewer, other] = [await openView(address), await openView(address)];
  await viewer.sees('2 viewers');
  await viewer.button('Take over').click();
  await other.sees('Another viewer is in control');
  await other.clickRow(1);
  await other.sees('Another viewer has taken over');

  expect((await agent.call('extract_snapshot')).text).toContain('Send');
  const held = agent.call('interact_click', { target: send });
  await viewer.sees('1 action waits');
  await viewer.clickRow(0);
  await viewer.page.keyboard.type('Mine');
  await reported('text Mine');
  expect(site.reports.filter((each) => each.startsWith('sent'))).toEqual([]);
  await viewer.button('Hand back').click();
  expect((await held).text).toMatch(/took over[^]*Mine[^]*Clicked[^]*Sent Mine/);

  await viewer.button('Take over').click();
  await viewer.sees('You are in control');
  expect(await agent.fails('interact_click', { target: '#send' })).toMatchObject({ code: 'taken_over' });
  await viewer.go(site.url('/controls'));
  await viewer.seesTab('Controls');
  const stale = agent.fails('interact_click', { target: 'button' });
  await viewer.sees('1 action waits');
  await viewer.page.close();
  expect((await stale).message).toMatch(/took tab 1 to .*\/controls/);
  await other.sees('Agents can act');
  expect(site.reports.filter((each) => each.startsWith('sent'))).toEqual(['sent Mine']);
});

test('shows a closed profile, another profile and a lost connection, and comes back', async () => {
  const { stage, site, startAgent, startView } = await setUp();
  const view = await startView(['work'], { SSH_CONNECTION: '192.0.2.1 50000 192.0.2.7 2222', USER: 'ann' });
  const { port } = new URL(view.address);
  await expect.poll(view.stderr).toContain(`ssh -N -L ${port}:127.0.0.1:${port} -p 2222 ann@192.0.2.7`);
  expect((await szkrabok(stage, 'view', 'work', '--port', port)).stderr).toContain(`Port ${port} is in use`);
  const viewer = await openView(view.address);
  await viewer.sees('This tab is blank');

  const agent = await startAgent({ SZKRABOK_PROFILE: 'shop' });
  await agent.goto('/note');
  await viewer.button('shop').click();
  await viewer.seesTab('Note');
  await viewer.button('work').click();
  await viewer.seesTab('New tab');
  await agent.call('session_ask', { text: 'Which one?', timeout: 0 });
  await viewer.button('Waits for an answer shop').click();
  await viewer.button('Done').click();
  await viewer.page.reload();
  await viewer.seesTab('Note');
  await agent.close();
  await viewer.sees('Profile shop is closed');
  await viewer.button('work').click();
  await viewer.seesTab('New tab');

  await szkrabok(stage, 'close', '--profile', 'work');
  await viewer.sees('Profile work is closed');
  await viewer.button('Open it').click();
  await viewer.seesTab('New tab');
  await viewer.go(site.url('/note'));
  await viewer.seesTab('Note');

  process.kill(keeperPid(stage.home, 'work'), 'SIGKILL');
  await viewer.sees('The connection is lost');
  await viewer.sees(/No agent is here|Agents can act/);
  await viewer.picture.waitFor();
  await view.stop();
  await viewer.sees('The connection is lost');
});

test('reloading the view keeps the take-over and the tab', async () => {
  const { site, startAgent, startView, reported } = await setUp();
  const agent = await startAgent();
  await agent.goto('/note');
  const viewer = await openView((await startView()).address);
  await viewer.seesTab('Note');
  await viewer.button('Take over').click();
  await viewer.button('Open a tab').click();
  await viewer.seesTab('New tab');
  const held = agent.call('interact_click', { target: '#send' });
  await viewer.sees('1 action waits');
  await viewer.page.reload();
  await viewer.sees('You are in control: 1 action waits');
  await viewer.seesTab('New tab');
  expect(site.reports).toEqual([]);
  await viewer.button('Hand back').click();
  await held;
  await reported('sent ');
});

test('the picture ends up as the page does, after each burst of changes', async () => {
  const burst = `<body style="margin:0"><canvas id="noise" width="1200" height="250"></canvas><script>
    async function burst(red) {
      const context = noise.getContext('2d');
      const image = context.createImageData(1200, 250);
      for (let frame = 0; frame < 12; frame++) {
        for (let at = 0; at < image.data.length; at += 60000) crypto.getRandomValues(image.data.subarray(at, at + 60000));
        context.putImageData(image, 0, 0);
        document.body.style.background = frame < 11 ? 'blue' : 'rgb(' + red + ', 0, 0)';
        await new Promise(requestAnimationFrame);
      }
    }</script>`;
  const { startAgent, startView } = await setUp({}, { '/burst': burst });
  const agent = await startAgent();
  await agent.goto('/burst');
  const viewer = await openView((await startView()).address);
  await viewer.picture.waitFor();
  for (let red = 15; red <= 240; red += 15) {
    await agent.call('extract_evaluate', { code: `burst(${red})` });
    await expect.poll(viewer.colour.bind(viewer)).toEqual([red, 0, 0, 255].map((part) => expect.closeTo(part, -1)));
  }
});

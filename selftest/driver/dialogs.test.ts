import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const { agent, other, site } = await setUpAgent({ '/next': '<h1>Next page</h1>' });

test('an alert while the page loads is the reply, and the page follows its answer', async () => {
  expect(await agent.show(`<script>alert('Maintenance tonight')</script><h1>Dashboard</h1>`)).toContain(
    'An alert dialog is open: "Maintenance tonight"',
  );
  expect(await agent.call('interact_dialog', { accept: true })).toContain('# Dashboard');
});

test('a confirm that a click opens can be dismissed, and blocks other actions until then', async () => {
  await agent.show(`<button onclick="report(String(confirm('Delete it?')))">Delete</button>`);
  expect(await agent.click('Delete')).toMatch(/Clicked button "Delete".*\nA confirm dialog is open: "Delete it\?"/);
  expect(await agent.fails('interact_press', { key: 'a' })).toMatchObject({ code: 'dialog_open' });
  expect(await agent.fails('nav_goto', { url: site.url('/next') })).toMatchObject({ code: 'dialog_open' });
  expect(await agent.call('interact_dialog', { accept: false })).toContain('Dismissed the confirm dialog');
  await expect.poll(() => site.reports).toEqual(['false']);
});

test('a prompt takes text, and keeps its default without', async () => {
  await agent.show(`<button onclick="report(prompt('Name?', 'Ada'))">Rename</button>`);
  expect(await agent.click('Rename')).toContain('"Name?" (default "Ada")');
  await agent.call('interact_dialog', { accept: true, text: 'Grace' });
  await agent.click('Rename');
  await agent.call('interact_dialog', { accept: true });
  await expect.poll(() => site.reports).toEqual(['Grace', 'Ada']);
});

test('a dialog that opens between calls is told at the next, and a second follows the first', async () => {
  await agent.show('<h1>Idle</h1>');
  const page = await agent.page();
  const opened = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => (alert('First'), alert('Second'))));
  await opened;
  expect(await agent.snapshot()).toContain('"First"');
  expect(await agent.call('interact_dialog', { accept: true })).toContain('"Second"');
  expect(await agent.call('interact_dialog', { accept: true })).toContain('# Idle');
});

test('leaving a page with unsaved changes asks first', async () => {
  await agent.show(`<script>onbeforeunload = (event) => event.preventDefault()</script><button>Edit</button>`);
  await agent.click('Edit');
  expect(await agent.call('nav_goto', { url: site.url('/next') })).toContain('asks whether to leave');
  expect(await agent.call('interact_dialog', { accept: false })).toContain('button "Edit"');
  await agent.call('nav_goto', { url: site.url('/next') });
  expect(await agent.call('interact_dialog', { accept: true })).toContain('# Next page');
});

test('a dialog of a cross-origin frame, or of evaluated code, is reported', async () => {
  site.routes['/asks'] = `<button onclick="report(String(confirm('Sure?')))">Ask</button>`;
  await agent.show('<iframe src="OTHER/asks"></iframe>');
  expect(await agent.click('Ask')).toContain('"Sure?"');
  await agent.call('interact_dialog', { accept: true });
  await expect.poll(() => site.reports).toEqual(['true']);
  expect(await agent.call('extract_evaluate', { code: 'alert("Hi")' })).toContain('waits for a dialog');
  await agent.call('interact_dialog', { accept: true });
});

test('answering with no dialog open fails, and names the tab that has one', async () => {
  await other.show(`<script>alert('Elsewhere')</script>`);
  await agent.call('nav_tabs', { action: 'new', url: site.url('/next', 'localhost') });
  expect((await agent.fails('interact_dialog', { accept: true })).message).toMatch(/no dialog open. Tab \d has one/);
  expect(await other.snapshot()).toContain('"Elsewhere"');
});

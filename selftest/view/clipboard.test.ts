// @module-tag long
import { expect, test } from 'vitest';
import { rows } from './pages.ts';
import { setUp, useViewers } from './viewer.ts';

const openView = useViewers();
const COPYING = `<title>Clone</title>${rows(
  `<button id="modern" onclick="navigator.clipboard.writeText('modern ' + ++count).then(() => report('copied ' + count))">Copy</button>`,
  `<button onclick="field.select(); document.execCommand('copy')">Copy the old way</button>`,
  '<input id="field" value="old way">',
)}<script>let count = 0</script>`;

test("a page's Copy button copies for whoever pressed it", async () => {
  const { startAgent, startView, reported } = await setUp({}, { '/clone': COPYING });
  const agent = await startAgent();
  await agent.goto('/clone');
  const viewer = await openView((await startView()).address, { permissions: ['clipboard-read', 'clipboard-write'] });
  await viewer.seesTab('Clone');
  await viewer.clickRow(0);
  await expect.poll(() => viewer.clipboard()).toBe('modern 1');
  await viewer.clickRow(1);
  await expect.poll(() => viewer.clipboard()).toBe('old way');
  expect((await agent.call('nav_tabs')).text).not.toContain('Copied');

  await viewer.clickRow(2);
  expect((await agent.call('interact_click', { target: '#modern' })).text).toContain(
    'Copied to the clipboard: "modern 2"',
  );
  await agent.call('extract_evaluate', { code: 'void setTimeout(() => modern.click(), 300)' });
  await viewer.picture.hover();
  await reported('copied 3');
  // The view hears of things in order, so a copy would have come before this line.
  await agent.call('extract_html');
  await viewer.sees('Read the HTML');
  expect(await viewer.clipboard()).toBe('old way');
});

test("offers the text where the person's browser refuses the copy", async () => {
  const { viewAt } = await setUp({}, { '/clone': COPYING });
  const viewer = await viewAt(openView, '/clone', 'Clone', { permissions: [] });
  const cdp = await viewer.page.context().newCDPSession(viewer.page);
  const { browserContextId } = (await cdp.send('Target.getTargetInfo')).targetInfo;
  await cdp.send('Browser.setPermission', {
    permission: { name: 'clipboard-write' },
    setting: 'denied',
    browserContextId,
  });
  await viewer.clickRow(0);
  await viewer.sees(/Copy this to your clipboard\?\s+modern 1/);
  await viewer.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await viewer.button('Copy').click();
  await expect.poll(() => viewer.clipboard()).toBe('modern 1');
});

import { operations } from '@szkrabok/operations';
import { expect, test } from 'vitest';
import { setUp, useViewers } from './viewer.ts';

const openView = useViewers();

/** Each way to call an operation that may have words of its own: one for each action. */
function callsOf({ input }) {
  const actions = (input.shape.action?.unwrap?.() ?? input.shape.action)?.options ?? [undefined];
  const required = Object.keys(input.shape).filter((key) => !input.shape[key].safeParse(undefined).success);
  return actions.map((action) => ({
    ...Object.fromEntries(required.map((key) => [key, 'x'])),
    ...(action && { action, name: 'x' }),
  }));
}

// The calls that a batch, a program or browser_more makes have the lines.
test.for(operations.filter(({ calls }) => calls === undefined || calls === 'job'))(
  "$name has a line in a person's words",
  (operation) => {
    for (const args of callsOf(operation)) {
      const words = operation.feed(args, 'https://site.example/');
      expect(words, 'Give its declaration a `feed`').toBeDefined();
      expect(words.tried).toMatch(/^[a-z]/);
      // Only an action on the page says by itself what it did.
      if (words.did !== undefined || !/^(interact_|workflow_fill_form)/.test(operation.name))
        expect(words.did).toMatch(/^[A-Z][a-z-]+ /);
      expect(`${words.did ?? ''} ${words.tried}`).not.toMatch(/_|undefined| or /);
    }
  },
);

test('Activity says what each call did', { tags: ['long'] }, async () => {
  const { site, startAgent, startView } = await setUp();
  const agent = await startAgent();
  const viewer = await openView((await startView()).address);
  const [note, login] = [site.url('/note'), site.url('/login')];
  const calls = [
    ['nav_goto', { url: note }, `Went to ${note}`],
    ['nav_tabs', {}, 'Listed the tabs'],
    ['nav_tabs', { url: login }, `Opened a tab at ${login}`],
    ['nav_tabs', { tab: 1 }, `Switched to the tab at ${note}`],
    ['nav_tabs', { action: 'close', tab: 2 }, `Closed the tab at ${login}`],
    ['extract_pdf', {}, 'Saved the page as a PDF'],
    ['nav_wait', { text: 'Account' }, 'Waited for “Account”'],
    ['browser_emulate', { colorScheme: 'dark', cpu: 2 }, "Changed the tab's colour scheme and processor speed"],
    [
      'browser_storage',
      { action: 'set', name: 'theme', value: 'unseen', kind: 'cookies' },
      "Set “theme” in the site's cookies",
    ],
    ['interact_hover', { target: '#send' }, 'Hovered over button "Send"'],
    ['workflow_run', { code: 'print(text())' }, 'Read the text'],
    ['browser_export_test', {}, 'Wrote its steps as a test'],
    ['session_close', {}, 'Left the profile'],
  ];
  for (const [name, args] of calls) await agent.call(name, args);
  const lines = async () => (await viewer.page.locator('.feed li > p:first-child').allInnerTexts()).reverse();
  await expect.poll(lines).toEqual(calls.map(([, , line]) => line));
});

test("a failure's line has its cause, and no advice for the agent", { tags: ['long'] }, async () => {
  const { startAgent, startView } = await setUp();
  const agent = await startAgent();
  const viewer = await openView((await startView()).address);
  await agent.goto('/note');
  await expect(agent.call('interact_click', { target: 'Nonesuch' })).rejects.toThrow('nav_wait');
  const line = () => viewer.page.locator('.feed li.failed p').allInnerTexts();
  await expect.poll(line).toEqual(['Could not click', 'Nothing matches "Nonesuch".']);
});

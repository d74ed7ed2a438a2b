// @module-tag long
import { describe, expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';
import { FIELD_APPS } from './apps/field-routes.ts';
import { expectSameOnReplay } from './replay.ts';

const { agent, site } = await setUpAgent({ ...FIELD_APPS });
const press = (key: string) => agent.call('interact_press', { key });
const type = (target: string | undefined, text: string, more = {}) =>
  agent.call('interact_type', { target, text, ...more });

describe.for(['macos', 'windows'])('under the preset %s', (preset) => {
  const open = () => agent.call('session_open', { profile: preset, preset });
  const mac = preset === 'macos';

  test('typing replaces the text of rich text and of editors', async () => {
    await open();
    await agent.show('<div id="rich" contenteditable>old text</div>');
    expect(await agent.evaluate('navigator.platform')).toBe(mac ? 'MacIntel' : 'Win32');
    await type('#rich', 'new words');
    expect(await agent.evaluate('rich.innerText')).toBe('new words');

    await agent.call('nav_goto', { url: site.url('/editors') });
    await type('textbox "Letter"', 'new words');
    await type('textbox "Source"', 'new(code)');
    expect(await agent.evaluate('[letter(), source()]')).toEqual(['new words', 'new(code)']);
  });

  test.for(['/monaco', '/ace'])('typing replaces the text of %s', async (path) => {
    await open();
    await agent.call('nav_goto', { url: site.url(path) });
    await agent.call('nav_wait', { text: 'old' });
    await type('#box', 'new(code)');
    expect(await agent.evaluate('editor.getValue()')).toBe('new(code)');
  });

  test("ControlOrMeta is the page's own key, and editing shortcuts work", async () => {
    await open();
    await agent.show(
      `<textarea id="box" onkeydown="if (event.key === 'a') window.held = [event.metaKey, event.ctrlKey]">one two</textarea>`,
    );
    const selected = () => agent.evaluate('box.value.slice(box.selectionStart, box.selectionEnd)');
    await agent.evaluate('box.focus()');
    await press('ControlOrMeta+a');
    expect([await selected(), await agent.evaluate('held')]).toEqual(['one two', [mac, !mac]]);
    await press('Backspace');
    expect(await agent.evaluate('box.value')).toBe('');
    await press('ControlOrMeta+z');
    await press(mac ? 'Meta+ArrowDown' : 'Control+End');
    await press(mac ? 'Shift+Alt+ArrowLeft' : 'Shift+Control+ArrowLeft');
    expect(await selected()).toBe('two');
  });

  // Playwright has no Control+a for a browser on macOS.
  test.skipIf(process.platform === 'darwin' && !mac)('an exported spec does the same', async () => {
    await open();
    await agent.show(`<div id="rich" contenteditable>old text</div><input id="line" value="one">
      <button onclick="report(rich.innerText + '|' + line.value)">Save</button>`);
    await type('#rich', 'new words');
    await type('#line', ' two', { insert: true });
    await agent.click('Save');
    await expect.poll(() => site.reports).toEqual(['new words|one two']);
    await expectSameOnReplay({ agent, site });
  });
});

test('old text that stays is a failure', async () => {
  await agent.show(`<div id="rich" contenteditable onkeydown="event.preventDefault()">old text</div>`);
  expect(await agent.fails('interact_type', { target: '#rich', text: 'new words' })).toMatchObject({
    code: 'not_taken',
  });
});

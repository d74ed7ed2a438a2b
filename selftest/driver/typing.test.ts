import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';
import { FIELD_APPS } from './apps/field-routes.ts';
import { expectSameOnReplay } from './replay.ts';

const { agent, site } = await setUpAgent({ ...FIELD_APPS });
const open = (path: string) => agent.call('nav_goto', { url: site.url(path) });
const type = (target: string | undefined, text: string, more = {}) =>
  agent.call('interact_type', { target, text, ...more });
const received = (...reports: string[]) => expect.poll(() => site.reports).toEqual(reports);
const long = { tags: ['long'] };

const CODE = 'if (a) {\n    b("c", [1]);\n\n  d();\n}';

test.for(['/monaco', '/monaco-textarea', '/ace'])(
  '%s holds exactly the text, and shows it once',
  long,
  async (path) => {
    await open(path);
    await agent.call('nav_wait', { text: 'old' });
    await type('#box', 'x\n'.repeat(100));
    const ref = await agent.ref('textbox');
    expect(await type(ref, CODE)).toContain(`[${ref}].`);
    const page = await agent.snapshot();
    expect(page).toContain(`= ${JSON.stringify(CODE)}`);
    expect(page.split('d();')).toHaveLength(2);
    await type(undefined, ' // (end', { insert: true });
    await agent.click('Save');
    await received(`${CODE} // (end`);
    await expectSameOnReplay({ agent, site });
    await type('#box', '');
    expect(await agent.evaluate('editor.getValue()')).toBe('');
    await agent.call('workflow_fill_form', { fields: [{ target: ref, value: CODE }] });
    expect(await agent.evaluate('editor.getValue()')).toBe(CODE);
    await agent.evaluate('editor.setReadOnly ? editor.setReadOnly(true) : editor.updateOptions({ readOnly: true })');
    expect((await agent.fails('interact_type', { target: '#box', text: 'new' })).code).toMatch(/not_taken|blocked/);
  },
);

test('a terminal gets the text and no other key', async () => {
  await open('/terminal');
  await type(await agent.ref('textbox'), 'ls -L ');
  expect(await type(undefined, 'żółw', { submit: true })).toContain('done');
  await received('ls -L żółw');
  await expectSameOnReplay({ agent, site });
});

test('an editor that reads the clipboard for a paste gets the text, with no prompt', async () => {
  await agent.show(`<pre id="source" contenteditable spellcheck="false">old</pre><script>source.onpaste = async (event) => {
    event.preventDefault();
    report((source.textContent = await navigator.clipboard.readText()));
  }</script>`);
  expect(await type('#source', 'a(1)')).not.toContain('permission');
  await received('a(1)');
});

test('rich text that joins the lines has not taken them', async () => {
  await agent.show(`<div id="line" contenteditable oninput="this.textContent = this.textContent"></div>`);
  expect((await agent.fails('interact_type', { target: '#line', text: 'One\nTwo' })).message).toContain('"OneTwo"');
});

test('text goes in at the caret, and into what has the focus', async () => {
  await agent.show('<input id="a" value="Ada"><div id="b" contenteditable>One</div>');
  expect((await agent.fails('interact_type', { text: 'x' })).message).toContain('Nothing has the focus');
  await type('#a', ' King', { insert: true });
  await agent.call('interact_press', { key: 'Home' });
  await type(undefined, 'Dr ', { insert: true });
  await type('#b', ' two', { insert: true });
  expect(await agent.evaluate('[a.value, b.innerText]')).toEqual(['Dr Ada King', 'One two']);
  await type(undefined, 'Three');
  expect(await agent.evaluate('b.innerText')).toBe('Three');
});

test.each([
  ['that move the focus on', 'maxlength="1"', 'target.nextElementSibling?.focus()'],
  ['that leave the focus', 'maxlength="1" value="0"', ''],
  ['of no stated length', '', 'setTimeout(() => target.nextElementSibling?.focus())'],
])('a code is spread over boxes %s', async (_, attributes, advance) => {
  await agent.show(`<form id="code">${`<input size="1" ${attributes}>`.repeat(4)}</form><script>
    code.oninput = ({ target }) => {
      if (target.value) { ${advance} }
      const all = [...code.elements].map((box) => box.value).join('');
      if (all.length === 4) report(all), code.reset(), [...code.elements].forEach((box) => (box.value = ''));
    }</script>`);
  await type('#code', '49 38');
  await received('4938');
  await expectSameOnReplay({ agent, site }, { TEST_CODE: '49 38' });
});

test('a tag input hands its text on', async () => {
  await agent.show(`<div><span id="tags"></span><input onkeydown="if (/^(,|Enter)$/.test(event.key)) {
    tags.appendChild(document.createElement('b')).textContent = this.value; this.value = ''; return false }"></div>`);
  await type('input', 'red,green,');
  await type('input', 'blue', { submit: true });
  expect(await agent.evaluate('[...tags.children].map((tag) => tag.textContent)')).toEqual(['red', 'green', 'blue']);
});

test('an editable element hands its text on as tags, once', async () => {
  await agent.show(`<div><span id="tags"></span><div id="caret" contenteditable oninput="
    for (const tag of this.textContent.split(',').filter(Boolean)) tags.appendChild(document.createElement('b')).textContent = tag;
    this.textContent = ''"></div></div>`);
  await type('#caret', 'red,green,');
  expect(await agent.evaluate('[...tags.children].map((tag) => tag.textContent)')).toEqual(['red', 'green']);
});

test('suggestions that need a click appear, and stay', async () => {
  await agent.show(`<input onclick="this.armed = true" onblur="hints.textContent = ''"
    oninput="if (this.armed) hints.textContent = this.value + 'lo'"><p id="hints"></p>`);
  expect(await type('input', 'Os')).toContain('Oslo');
});

test('an inline rename is not ended by typing', async () => {
  await agent.show(`<input id="n" value="1" onblur="report('ended')"><script>n.focus()</script>`);
  await type('input', '2031');
  await agent.evaluate(`report('still open')`);
  await received('still open');
});

test('a stand-in gives way to its field, and a button is never pressed', async () => {
  await agent.show(`<p style="cursor:text" onclick="this.hidden = true; note.hidden = false; note.focus()">Write here</p>
    <textarea id="note" hidden></textarea><button onclick="report('pressed')">Delete</button>`);
  await type('p', 'Hello');
  expect(await agent.evaluate('note.value')).toBe('Hello');
  expect((await agent.fails('interact_type', { target: 'button', text: 'a b' })).code).toBe('wrong_target');
  expect(site.reports).toEqual([]);
});

test("IMask's formatting passes and is shown, and a changed amount is not sent", async () => {
  await open('/masks');
  const form = (sum: string) => ({
    fields: [
      { target: '#sum', value: sum },
      { target: '#phone', value: '5551234567' },
    ],
    submit: 'button',
  });
  expect((await agent.fails('workflow_fill_form', form('12.50'))).code).toBe('not_taken');
  expect(await agent.call('workflow_fill_form', form('1234,5'))).toContain('"1 234,50"');
  await received('1 234,50|+1 (555) 123-4567');
  await expectSameOnReplay({ agent, site });
});

test("flatpickr's dates are picked or typed, and one out of range fails", long, async () => {
  await open('/pickers');
  expect((await agent.fails('interact_type', { target: '#from', text: '2031-06-25' })).code).toMatch(
    /not_taken|blocked/,
  );
  expect((await agent.fails('interact_type', { target: '#until', text: '2032-02-02' })).code).toBe('not_taken');
  const fields = [
    { target: '#from', value: '2031-03-14' },
    { target: '#until', value: '2031-07-01' },
  ];
  await agent.call('workflow_fill_form', { fields, submit: 'button' });
  await received('14 Mar 2031|2031-07-01');
  await expectSameOnReplay({ agent, site });
});

import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const { agent, site } = await setUpAgent();
const SENDS = `onsubmit="report(decodeURIComponent(new URLSearchParams(new FormData(this)))); return false"`;

test('one call fills every kind of field and submits', async () => {
  await agent.show(`<form ${SENDS}><input name="name" value="old"><textarea name="note"></textarea>
    <input name="day" type="date"><input name="level" type="range"><input name="count" type="number">
    <select name="size"><option value="s">Small<option value="l">Large</select><input name="news" type="checkbox" checked>
    <label>Express <input name="ship" type="radio" value="fast" style="display:none"></label><button>Send</button></form>`);
  const values = {
    name: 'Żaneta',
    note: 'a\nb',
    day: '2031-05-04',
    level: '30',
    count: 7,
    size: 'Large',
    news: 'false',
  };
  const fields = Object.entries(values).map(([name, value]) => ({ target: `[name=${name}]`, value }));
  await agent.call('workflow_fill_form', {
    fields: [...fields, { target: await agent.ref('Express'), value: 'true' }],
    submit: 'button',
  });
  await expect
    .poll(() => site.reports)
    .toEqual(['name=Żaneta&note=a\nb&day=2031-05-04&level=30&count=7&size=l&ship=fast']);
});

test('a form that the browser refuses to send is a failure', async () => {
  await agent.show(`<form ${SENDS}><input aria-label="Email" type="email" value="nobody"><button>Send</button></form>`);
  const { code, message } = await agent.fails('interact_click', { target: 'button' });
  expect([code, message]).toEqual(['form_invalid', expect.stringMatching(/textbox "Email" \[e\d+\]: .*@/)]);
});

test('filling stops at the first field that fails, and submits nothing', async () => {
  await agent.show(`<form ${SENDS}><input id="a"><input id="b" readonly><button>Send</button></form>`);
  const fields = ['#a', '#b'].map((target) => ({ target, value: 'x' }));
  const { message } = await agent.fails('workflow_fill_form', { fields, submit: 'button' });
  expect(message).toMatch(/^Stopped at field 2 of 2; those before it are filled.*read-only/);
  expect(site.reports).toEqual([]);
});

test.each([
  ['cuts it short', '<input maxlength="3">', 'it holds "abc"'],
  ['throws it away', `<input oninput="this.value = ''">`, 'did not take the text'],
  ['wants a date', '<input type="date">', 'the form 2025-12-31'],
  ['is a checkbox', '<input type="checkbox">', 'takes no text'],
])('typing fails where the field %s', async (_, html, said) => {
  await agent.show(html);
  expect((await agent.fails('interact_type', { target: 'input', text: 'abcdef' })).message).toContain(said);
});

test('a field that formats its text shows the result', async () => {
  await agent.show(`<input oninput="this.value = this.value.replace(/(\\d{4})(?=\\d)/g, '$1 ')">`);
  expect(await agent.call('interact_type', { target: 'input', text: '42424242' })).toContain('= "4242 4242"');
});

test('a field that listens for keys gets them', async () => {
  await agent.show(`<input value="old" onkeyup="hits.textContent = 'Results for ' + this.value"><p id="hits"></p>`);
  expect(await agent.call('interact_type', { target: 'input', text: 'tea' })).toContain('+ Results for tea');
});

test('an editable element takes lines and markup as text, and can be emptied', async () => {
  await agent.show('<div id="editor" contenteditable style="white-space:pre-wrap">old draft</div>');
  const text = '你好\n<b>second</b> line 🙂';
  await agent.call('interact_type', { target: '#editor', text });
  expect(await agent.evaluate('editor.innerText')).toBe(text);
  await agent.call('interact_type', { target: '#editor', text: '' });
  expect(await agent.evaluate('editor.textContent')).toBe('');
});

test('an editor that draws its own text is typed into', async () => {
  await agent.show(`<div id="keys" role="textbox" aria-label="Code"></div><script>keys.editContext = new EditContext();
    keys.editContext.ontextupdate = ({ text }) => report(text)</script>`);
  await agent.call('interact_type', { target: await agent.ref('Code'), text: 'x = 1' });
  await expect.poll(() => site.reports).toEqual(['x = 1']);
});

test('a widget that replaces a select keeps its label, and its options are chosen by clicking', async () => {
  const page = await agent.show(`<label for="s">Tags</label><select id="s" aria-hidden="true"></select>
    <div role="combobox" aria-label="Picker" onclick="list.hidden = false"><input type="search"></div>
    <div id="list" role="listbox" hidden><p role="option" onclick="report('red')">Red</p></div>`);
  expect(page).toContain('combobox "Tags"');
  await agent.call('interact_select', { target: await agent.ref('Picker'), values: ['Red'] });
  await expect.poll(() => site.reports).toEqual(['red']);
});

test('options are chosen by label or value, and a wrong one lists the choices', async () => {
  await agent.show(
    '<select id="s" multiple><option value="r">Red<option value="g">Green<option disabled>Blue</select>',
  );
  await agent.call('interact_select', { target: '#s', values: ['Red', 'g'] });
  expect(await agent.evaluate('[...s.selectedOptions].map((each) => each.value)')).toEqual(['r', 'g']);
  const choose = async (value: string) =>
    (await agent.fails('interact_select', { target: '#s', values: [value] })).message;
  expect(await choose('Pink')).toContain('It has: Red | Green | Blue');
  expect(await choose('Blue')).toContain('is disabled');
});

test('keys go to the focus, in their usual spellings', async () => {
  await agent.show(`<form ${SENDS}><input name="q"><button>Search</button></form>`);
  await agent.call('interact_type', { target: 'input', text: 'tea', submit: true });
  await expect.poll(() => site.reports).toEqual(['q=tea']);
  await agent.call('interact_press', { key: 'ctrl+a' });
  await agent.call('interact_press', { key: 'x' });
  expect(await agent.call('interact_press', { key: 'tab' })).toContain('The focus is on button "Search"');
  expect(await agent.evaluate('document.forms[0].q.value')).toBe('x');
  expect(await agent.fails('interact_press', { key: 'Control+Hyper' })).toMatchObject({ code: 'usage' });
});

test.each([
  ['clamps it on leaving', '<input id="a" onblur="this.value = Math.min(this.value, 10)">', '25'],
  ['rewrites it a moment later', '<input id="a" onblur="setTimeout(() => (this.value = 10), 100)">', '25'],
  [
    'draws it anew, empty',
    `<p onfocusout="setTimeout(() => (this.innerHTML = '<input id=a>'))"><input id="a"></p>`,
    'x',
  ],
  [
    'sets a select back',
    '<select id="a" onchange="setTimeout(() => (this.value = 1), 100)"><option>1<option>2</select>',
    '2',
  ],
  ['unticks a box', '<input id="a" type="checkbox" onchange="setTimeout(() => (this.checked = false), 100)">', 'true'],
  [
    'empties it for a later field',
    `<input id="a"><script>oninput = ({ target }) => target === b && (a.value = '')</script>`,
    'x',
  ],
])('nothing is submitted where the page %s', async (_, html, value) => {
  await agent.show(`<form ${SENDS}>${html}<input id="b"><button>Send</button></form>`);
  const fields = [
    { target: '#a', value },
    { target: '#b', value: 'Ada' },
  ];
  expect((await agent.fails('workflow_fill_form', { fields, submit: 'button' })).code).toBe('not_taken');
  expect(site.reports).toEqual([]);
});

test('typing judges a number after the field is left, and keeps the focus there', async () => {
  await agent.show(
    `<form ${SENDS}><input name="n" onblur="this.value = Math.min(this.value, 10)"><button>Send</button></form>`,
  );
  expect((await agent.fails('interact_type', { target: 'input', text: '25', submit: true })).message).toContain('"10"');
  await agent.call('interact_type', { target: 'input', text: '7', submit: true });
  await expect.poll(() => site.reports).toEqual(['n=7']);
});

test('a box that an earlier field ticked is left alone', async () => {
  await agent.show(
    `<form ${SENDS}><input name="a" onchange="b.checked = true"><input id="b" name="b" type="checkbox"><button>Send</button></form>`,
  );
  const fields = [
    { target: '[name=a]', value: 'MIT' },
    { target: '#b', value: 'true' },
  ];
  await agent.call('workflow_fill_form', { fields, submit: 'button' });
  await expect.poll(() => site.reports).toEqual(['a=MIT&b=on']);
});

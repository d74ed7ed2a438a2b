// @module-tag long
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';
import { FIELD_APPS } from './apps/field-routes.ts';

const { agent, site, sandbox } = await setUpAgent({ ...FIELD_APPS });
const open = (path: string) => agent.call('nav_goto', { url: site.url(path) });
const type = (target: string, text: string, more = {}) => agent.call('interact_type', { target, text, ...more });
const fill = (values: Record<string, string>, submit?: string) =>
  agent.call('workflow_fill_form', {
    fields: Object.entries(values).map(([target, value]) => ({ target, value })),
    submit,
  });
const main = { tags: ['main'] };

test("Handsontable's cell gets the text, and no other", main, async () => {
  expect(await open('/sheet')).toMatch(/more rows than drawn, \d+ of 44 columns drawn/);
  await agent.evaluate('void sheet.selectCell(0, 1)');
  const ref = await agent.ref('35');
  await type(ref, '140');
  await fill({ 'cell "Cost" in "Item 5"': '7', 'cell "D" in "Item 5"': 'late' });
  expect((await agent.fails('interact_type', { target: 'cell "State" in "Item 5"', text: 'x' })).code).toBe('blocked');
  expect(await agent.evaluate('[sheet.getDataAtCol(1).slice(0, 6), sheet.getDataAtCell(5, 3)]')).toEqual([
    [5, 15, 25, '140', 45, '7'],
    'late',
  ]);
  await agent.evaluate('void sheet.scrollViewportTo(200, 0)');
  expect((await agent.fails('interact_type', { target: ref, text: '1' })).code).toBe('dead_ref');
});

test("MUI X's date fields take a whole date, or one section", main, async () => {
  const page = await open('/components');
  await type(refAfter(page, '"Month"'), '7');
  expect(await agent.evaluate('held.birthday')).toBe('1990-07-11 00:00');
  await fill({ 'textbox "Birthday"': '2031-01-31', 'textbox "Meeting"': '2031-05-04 17:05' });
  expect(await agent.evaluate('held')).toEqual({ birthday: '2031-01-31 00:00', meeting: '2031-05-04 17:05' });
  expect((await agent.fails('interact_type', { target: refAfter(page, '"Day"'), text: '77' })).code).toBe('not_taken');
  expect((await agent.fails('interact_type', { target: 'textbox "Meeting"', text: 'soon' })).code).toBe('usage');
});

test("Radix's slider, switch, select, code and menu work by name", main, async () => {
  expect(await open('/components')).toMatch(/slider "Volume" \[e\d+\] \(0 to 100\) = "20"/);
  await fill({
    'slider "Volume"': '74',
    'checkbox "Alerts"': 'true',
    'combobox "Fruit"': 'Plum',
    'textbox "Character 1 of 6"': '493817',
  });
  await agent.call('interact_click', { target: 'button "File"' });
  await agent.call('interact_click', { target: '"Rename"' });
  expect(await agent.evaluate('held')).toEqual({
    volume: [74],
    alerts: true,
    fruit: 'Plum',
    code: '493817',
    rename: 'menu',
  });
  expect((await agent.fails('interact_type', { target: 'slider', text: '75' })).code).toBe('not_taken');
});

describe('a rich editor', main, () => {
  const ARTICLE = '<h2>Travel</h2><p>Book <b>early</b>, and book trains.</p><ul><li>Keep receipts<li>Be early</ul>';

  test('shows its formatting, selects given words, and keeps its text when typed into with no target', async () => {
    const page = await agent.show(`<div id="box" contenteditable aria-label="Body">${ARTICLE}</div>`);
    expect(page).toContain(String.raw`"## Travel\n\nBook **early**, and book trains.\n\n- Keep receipts\n- Be early"`);
    const select = (...values: string[]) => agent.outcome('interact_select', { target: 'textbox "Body"', values });
    expect((await select('early')).error.code).toBe('ambiguous');
    expect((await select('early', 'Be early')).text).toContain('(selection: "early")');
    expect(await agent.call('interact_press', { key: 'ControlOrMeta+i' })).toContain('- Be _early_');
    await select('trains');
    expect(await agent.call('interact_type', { text: 'ferries' })).toContain('at the caret');
    expect(await agent.evaluate('box.innerText.replace(/\\s+/g, " ")')).toBe(
      'Travel Book early, and book ferries. Keep receipts Be early',
    );
  });

  test('has taken marks that it turns into a list', async () => {
    await agent.show(`<div contenteditable aria-label="Body" oninput="this.innerHTML = '<ul><li><br></ul>'"></div>`);
    expect(await type('textbox "Body"', '* ', { insert: true })).toContain('Typed into');
  });
});

test.each(['/monaco', '/ace'])('words are selected in %s', async (path) => {
  await open(path);
  await agent.call('nav_wait', { target: 'textbox' });
  await agent.evaluate(`void editor.setValue('int total = 1;\\nint count = 2;')`);
  await agent.call('nav_wait', { text: 'count' });
  await agent.call('interact_select', { target: 'textbox', values: ['count'] });
  await agent.call('interact_type', { text: 'size' });
  expect(await agent.evaluate('editor.getValue()')).toBe('int total = 1;\nint size = 2;');
});

describe('what a person can do', main, () => {
  test('a field behind chips has its name and its value', async () => {
    const page =
      await agent.show(`<label for="to">To</label><textarea id="to" style="position: absolute; left: -5000px"></textarea>
      <ul id="chips" style="border: 1px solid"><li>ada@example.com<li><input id="entry" style="border: 0"></ul><button onclick="report(chips.innerText)">Send</button>
      <script>entry.onblur = () => { entry.parentNode.insertAdjacentHTML('beforebegin', '<li>' + entry.value); entry.value = ''; }</script>`);
    expect(page.match(/textbox.*/g)).toEqual([expect.stringMatching(/^textbox "To" \[e\d+\] = "ada@example.com"/)]);
    expect(await fill({ 'textbox "To"': 'wren@example.com' }, 'button "Send"')).toContain(
      'holds "ada@example.com, wren@example.com"',
    );
    expect(site.reports[0]).toContain('wren@example.com');
  });

  test('a file is dropped on a zone, and not on plain text', async () => {
    writeFileSync(join(sandbox.cwd, 'plan.txt'), 'four steps');
    await agent.show(
      `<p>Files</p><p ondragover="return false" ondrop="event.dataTransfer.files[0].text().then(report); return false">Drop here</p>`,
    );
    expect(await agent.call('interact_upload', { target: '"Drop here"', paths: ['plan.txt'] })).toContain(
      'Dropped plan.txt',
    );
    await expect.poll(() => site.reports).toEqual(['four steps']);
    expect((await agent.fails('interact_upload', { target: '"Files"', paths: ['plan.txt'] })).code).toBe(
      'wrong_target',
    );
  });

  test('options that follow the field before are waited for', async () => {
    site.routes['/branch'] = (_, response) => setTimeout(() => response.end('Old Mill'), 1200);
    await agent.show(`<select id="region"><option><option>North</select><select id="branch" disabled></select><button onclick="report(branch.value)">Book</button>
      <script>region.onchange = async () => { branch.add(new Option(await (await fetch('/branch')).text())); branch.disabled = false; }</script>`);
    await fill({ '#region': 'North', '#branch': 'Old Mill' }, 'button "Book"');
    expect(site.reports).toEqual(['Old Mill']);
  });

  test('an overlay with no role is a dialog, and is what scrolls', async () => {
    const page =
      await agent.show(`<p style="height: 3000px">Behind</p><div style="position: fixed; inset: 0; display: grid; place-items: center; background: #0008">
      <div style="background: white"><div id="terms" style="height: 200px; overflow: auto">${'<p>Term</p>'.repeat(40)}</div><button>Agree</button></div></div>`);
    expect(page).toMatch(/\ndialog \[e\d+\]\n[^]*behind the dialog/);
    await agent.call('interact_scroll', { direction: 'down' });
    expect(await agent.evaluate('[terms.scrollTop > 0, scrollY]')).toEqual([true, 0]);
  });

  test.each([
    [
      'cancels each key',
      `onkeydown="if (event.key === 'Enter') report(out.textContent); else out.append(event.key); return false">`,
      'ls -l',
    ],
    [
      'empties itself',
      `oninput="if (this.value === '\\n') report(out.textContent); out.append(this.value); this.value = ''">`,
      'ls -l',
    ],
    [
      'holds its transcript',
      `onkeydown="if (event.key === 'Enter') report(this.value)">Welcome\n$ `,
      'Welcome\n$ ls -l',
    ],
  ])('a textarea that %s is a terminal', async (_, rest, line) => {
    await agent.show(`<pre id="out"></pre><textarea aria-label="Shell" ${rest}</textarea>`);
    await type('textbox "Shell"', 'ls -l', { submit: true });
    expect(site.reports).toEqual([line]);
  });

  test.each([
    ['typed', '', 'oninput="if (event.target.value.length === 4) share(event.target.value)"'],
    [
      'pasted',
      'maxlength="1"',
      `onkeydown="return false" onpaste="share(event.clipboardData.getData('text')); return false"`,
    ],
  ])('boxes that share out a %s code take it', async (_, limit, handlers) => {
    await agent.show(`<form ${handlers}>${`<input size="1" ${limit}>`.repeat(4)}</form>
      <script>function share(code) { [...code].forEach((digit, n) => (document.forms[0][n].value = digit)); report(code); }</script>`);
    await type('input >> nth=0', '4938');
    expect(site.reports).toEqual(['4938']);
  });

  test('an icon that CSS draws in a row is a control, and sashes, doubled menu items and icon names are left out', async () => {
    const icon = `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='14' height='14'/%3E")`;
    const page = await agent.show(`<style>.trash { content: ${icon}; float: right }</style>
      <div style="cursor: pointer"><b>Wren</b> wrote<span class="trash"></span></div>
      <div class="sash" style="height: 4px; cursor: ns-resize" onmousedown=""></div><div role="separator" tabindex="0" onclick="" style="height: 4px"></div>
      <ul role="menu"><li role="menuitem"><a role="button" href="#">Print</a></ul><a href="#" class="icon icon-checked">Apply</a>`);
    expect(
      page
        .split('\n')
        .slice(1)
        .join('\n')
        .replace(/ \[e\d+\]/g, ''),
    ).toBe('clickable "Wren wrote" clickable "trash"\nmenu: menuitem "Print"\nlink "Apply"');
  });
});

/** The exact replies, and the exported spec, for one of each action. After a change that is meant, run it with `-u`. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const MENU = `<nav><ul>${['Home page', 'Open orders', 'Price list', 'Our people', 'Help centre', 'Contact us']
  .map((name) => `<li><a href="/${name}">${name}</a>`)
  .join('')}</ul></nav>`;

const { agent, site, sandbox, configure } = await setUpAgent({
  '/login': `<title>Shop</title>${MENU}<form action="/orders"><label>User <input name="user"></label>
    <label>Password <input type="password"></label><button>Log in</button></form>`,
  '/orders': `<title>Orders - Shop</title>${MENU}<h1>Orders</h1><style>tr:not(:hover) button { visibility: hidden }</style>
    <table><tr><th>Item<th>Paid<th>${['Kettle', 'Teapot']
      .map(
        (item) => `<tr><td>${item}<td><input type="checkbox" aria-label="Paid">
          <td><button onclick="confirm('Sure?') && this.closest('tr').remove()">Delete</button>`,
      )
      .join('')}</table>
    <pre>a  b\n  [e1] c</pre><progress></progress><img alt="Logo" src="data:," width="20" height="20">
    <a href="/receipt" target="_blank">Receipt</a><iframe title="Chat" src="/chat"></iframe>
    <p><button>Same</button><button>Same</button><button disabled>Off</button></p>`,
  '/chat': `<button onclick="this.after('Thanks for writing')">Send</button>`,
  '/receipt': '<title>Receipt</title><h1>Your receipt</h1><div role="alert">Not paid yet</div>',
  '/form': `<title>Form</title><form onsubmit="event.preventDefault(); out.value = 'Saved the order'">
    <label>Name <input required></label><label>Header <input id="header"></label>
    <label>Size <select><option>Small<option>Large</select></label><label><input type="checkbox"> Gift</label>
    <label>Photo <input type="file"></label><div contenteditable aria-label="Note">Old</div>
    <p>${'<input maxlength="1" size="1" aria-label="Digit" oninput="this.nextSibling?.focus()">'.repeat(4)}</p>
    <div role="combobox" aria-label="Colour" tabindex="0" id="colour" onclick="list.hidden = !list.hidden">None</div>
    <ul role="listbox" id="list" hidden style="position: absolute; background: white"
      onclick="colour.textContent = event.target.textContent; this.hidden = true"><li role="option">Red<li role="option">Blue</ul>
    <button>Save</button><output id="out"></output></form>
    <p draggable="true" id="card">Card</p><p ondragover="event.preventDefault()" ondrop="this.textContent = 'Dropped here'" id="bin">Bin</p>
    <div style="height: 2000px"></div><p id="end">The end</p>`,
});

async function transcript(calls: [string, object?][]) {
  const lines = [];
  for (const [name, args] of [...calls, ['browser_export_test']]) {
    const outcome = await agent.outcome(name, args);
    const reply = 'error' in outcome ? `${outcome.error.code}: ${outcome.error.message}` : outcome.text;
    lines.push(`> ${name} ${JSON.stringify(args ?? {})}`, reply, '');
  }
  return lines
    .join('\n')
    .replaceAll(site.url(''), 'SITE')
    .replaceAll(sandbox.cwd, 'CWD')
    .replace(/(?<!\\)\[e\d+\]/g, '[ref]');
}

test('logging in, rows, frames, dialogs and tabs', async () => {
  const text = await transcript([
    ['nav_goto', { url: site.url('/login') }],
    ['workflow_login', { username: 'ada', password: 'open-sesame-7' }],
    ['nav_reload'],
    ['interact_click', { target: 'checkbox "Paid" in "Teapot"' }],
    ['interact_click', { target: 'button "Delete" in "Kettle"' }],
    ['interact_dialog', { accept: true }],
    ['interact_click', { target: 'button "Send"' }],
    ['interact_click', { target: 'button "Same"' }],
    ['interact_click', { target: 'button "Off"' }],
    ['interact_click', { target: 'button "Recipe"' }],
    ['interact_click', { target: 'p > button >> nth=1', count: 2, modifiers: ['Shift'] }],
    ['extract_snapshot', { find: 'Teapot' }],
    ['interact_click', { target: 'link "Receipt"' }],
    ['nav_wait', { text: 'Not paid', url: '/receipt' }],
    ['nav_tabs', { action: 'close' }],
    ['nav_back'],
    ['nav_forward'],
    ['nav_tabs', { action: 'new', url: site.url('/login') }],
    [
      'workflow_steps',
      {
        steps: [
          { operation: 'goto', args: { url: site.url('/receipt') } },
          { operation: 'snapshot' },
          { operation: 'back' },
          { operation: 'type', args: { target: 'textbox "User"', text: 'bob' } },
        ],
      },
    ],
  ]);
  await expect(text).toMatchFileSnapshot('pinned/pages.txt');
});

test('fields, the pointer and keys', async () => {
  process.env.PINNED_TOKEN = 'tok-9f8e7d6c5b';
  configure('[secrets]\nTOKEN = "PINNED_TOKEN"');
  writeFileSync(join(sandbox.cwd, 'photo.txt'), 'x');
  const text = await transcript([
    ['nav_goto', { url: site.url('/form') }],
    ['interact_click', { target: 'button "Save"' }],
    ['interact_type', { target: 'textbox "Name"', text: "Ada's" }],
    ['interact_type', { text: ' own', insert: true }],
    ['interact_type', { target: '#header', text: 'Bearer {{TOKEN}}' }],
    ['interact_type', { target: '[contenteditable]', text: 'Ring twice' }],
    ['interact_type', { target: '[maxlength] >> nth=0', text: '4938' }],
    ['interact_type', { target: 'select', text: 'Large' }],
    ['interact_select', { target: 'select', values: ['Huge'] }],
    ['interact_select', { target: 'button "Save"', values: ['x'] }],
    ['interact_select', { target: '#colour', values: ['Blue'] }],
    ['interact_upload', { target: '[type=file]', paths: ['photo.txt'] }],
    [
      'workflow_fill_form',
      {
        fields: [
          { target: 'select', value: 'Large' },
          { target: 'checkbox "Gift"', value: true },
        ],
        submit: 'button "Save"',
      },
    ],
    ['interact_press', { key: 'Shift+Tab' }],
    ['interact_hover', { target: '#card' }],
    ['interact_drag', { target: '#card', to: '#bin' }],
    ['interact_mouse', { action: 'drag', x: 900, y: 600, toX: 950 }],
    ['interact_scroll', { amount: 300 }],
    ['interact_scroll', { target: '#end' }],
    ['nav_wait', { target: '#end', gone: 'Nothing' }],
  ]);
  await expect(text).toMatchFileSnapshot('pinned/fields.txt');
});

test('scripts, routes, storage and emulation', async () => {
  const text = await transcript([
    ['nav_goto', { url: site.url('/chat') }],
    ['extract_evaluate', { code: 'document.title = "Chat"' }],
    ['extract_evaluate', { code: '(buttons) => buttons[0].focus()', targets: ['button'] }],
    ['browser_run_code', { code: 'await page.title()' }],
    ['browser_route', { url: '/api/*', body: '{}' }],
    ['browser_route', { url: '/ads', abort: true }],
    ['browser_route', { action: 'remove' }],
    ['browser_storage', { action: 'set', kind: 'localStorage', name: 'theme', value: 'dark' }],
    ['browser_storage', { action: 'set', name: 'lang', value: 'pl', maxAge: 60, httpOnly: true }],
    ['browser_storage', { action: 'clear', name: 'lang' }],
    ['browser_storage', { action: 'clear' }],
    ['browser_emulate', { colorScheme: 'dark', device: 'Pixel 7', network: 'offline', cpu: 2, location: '52, 21' }],
    ['browser_emulate', { reset: true }],
    ['browser_resize', { width: 500, height: 400 }],
  ]);
  await expect(text).toMatchFileSnapshot('pinned/tools.txt');
});

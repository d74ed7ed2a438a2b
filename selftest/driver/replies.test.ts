import { describe, expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';

const { agent, other, site } = await setUpAgent({ '/save': (_, response) => response.end() });
const step = (operation: string, args: object) => ({ operation, args });

describe('"(no visible change)"', () => {
  test('is said of a button that does nothing', async () => {
    await agent.show('<button>Idle</button>');
    expect(await agent.click('Idle')).toContain('(no visible change)');
  });

  test.each([
    ['a tick', `<button onclick="this.classList.add('ticked')">Go</button>`, 'got the class "ticked"'],
    [
      'a chart',
      `<canvas id="c"></canvas><button onclick="c.getContext('2d').fillRect(0, 0, 90, 90)">Go</button>`,
      'was redrawn',
    ],
    ['a request', `<button onclick="fetch('/save', { method: 'POST' })">Go</button>`, '/save: HTTP 200'],
    [
      'a checked item',
      `<p role="menuitemcheckbox" aria-checked="false" onclick="this.ariaChecked = true">Go</p>`,
      '(checked)',
    ],
  ])('is not said of %s', async (_, html, said) => {
    await agent.show(html);
    const reply = await agent.click('Go');
    expect(reply).toContain(said);
    expect(reply).not.toContain('no visible change');
  });
});

test('a toast that came and went between calls leads the next reply, once', async () => {
  await agent.show('<h1>Orders</h1>');
  const page = await agent.page();
  await page.evaluate(`new Promise((done) => {
    document.body.insertAdjacentHTML('beforeend', '<div id="toast" style="position: fixed; bottom: 0">Payment failed</div>');
    setTimeout(() => done(toast.remove()), 1000);
  })`);
  expect((await agent.snapshot()).split('\n')[0]).toContain('showed for a moment: "Payment failed"');
  expect(await agent.snapshot()).not.toContain('Payment failed');
});

describe('nothing is told twice', () => {
  const menu = `<nav>${['Dashboard', 'Issues', 'Pull requests', 'Milestones', 'Explore']
    .map((name) => `<a href="#${name}" onclick="report('${name}')">${name}</a>`)
    .join(' ')}</nav>`;

  test('a repeated menu is folded, and can still be used or expanded', async () => {
    await agent.show(`${menu}<h1>One</h1>`);
    const second = await agent.show(`${menu}<h1>Two</h1>`);
    expect(second).toContain('(as before: "Dashboard" … "Explore"');
    expect(second).not.toContain('Milestones');
    const expanded = await agent.snapshot({ cursor: /cursor (c\d+)/.exec(second)?.[1] });
    await agent.call('interact_click', { target: refAfter(expanded, '"Issues"') });
    await agent.call('interact_click', { target: 'link "Milestones"' });
    await expect.poll(() => site.reports).toEqual(['Issues', 'Milestones']);
  });

  test('a plain snapshot, a program and another client get the whole screen', async () => {
    await agent.show(menu);
    await agent.show(menu);
    expect(await agent.snapshot()).toContain('Milestones');
    site.routes['/third'] = menu;
    expect((await agent.result('nav_goto', { url: site.url('/third') })).data.snapshot).toContain('link "Milestones"');
    expect(await other.show(menu)).toContain('Milestones');
  });

  test('a new address alone does not resend the screen', async () => {
    await agent.show(`${menu}<button onclick="history.pushState(0, '', '/renamed')">Rename</button>`);
    const reply = await agent.click('Rename');
    expect(reply).toContain('/renamed');
    expect(reply).not.toContain('Dashboard');
  });

  test('a row says its title once', async () => {
    const page = await agent.show(`<table><tr><td><input type="checkbox" aria-label="Select Spring menu">
      <td><a href="#" aria-label="“Spring menu” (Edit)">Spring menu</a> <a href="#" aria-label="Move “Spring menu” to the Trash">Trash</a></table>`);
    expect(page.match(/Spring menu/g)).toHaveLength(1);
    expect(page).toContain('link "Trash"');
  });

  test('a difference leaves out what the client never saw', async () => {
    await agent.show(`<p id="ruler" style="position: absolute; left: -9999px">abc def ghi</p><p id="note">Draft</p>
      <div style="height: 3000px"><button onclick="ruler.remove(); note.remove()">Go</button></div>`);
    const reply = await agent.call('interact_click', { target: 'button' });
    expect(reply).toContain('- Draft');
    expect(reply).not.toContain('abc');
  });
});

describe('a snapshot is true', () => {
  test('icon buttons and unlabelled dropdowns get names, without glyphs', async () => {
    const page = await agent.show(`<a href="#" id="zoom-in"><i class="fa fa-plus">\uf067</i></a>
      <button>\ue900 Save</button><div role="combobox" tabindex="0"><b>Labels</b></div>`);
    expect(page).toMatch(/link "zoom in[^"]*"/);
    expect(page).toContain('button "Save"');
    expect(page).toContain('combobox "Labels"');
  });

  test('what is parked above the page is no screen above', async () => {
    const page = await agent.show('<a href="#" style="position: absolute; top: -99999px">Skip</a><h1>Top</h1>');
    expect(page).not.toContain('above');
  });

  test('a box with no role hides the page if a shade is under it, but not a background', async () => {
    const layer = '<div style="position: fixed; inset: 0; z-index: Z"></div>';
    const page = `<body style="margin: 0"><nav style="height: 40px"><a href="#">Help</a></nav>
      <div style="position: fixed; inset: 30%; z-index: 2">Welcome <button>Start</button></div>`;
    expect(await agent.show(page + layer.replace('Z', '1'))).toMatch(
      /\nWelcome button "Start" \[e\d+\]\n\(the page behind/,
    );
    expect(await agent.show(page + layer.replace('Z', '-1'))).toContain('link "Help"');
  });

  test("fields named like a form's own properties disturb nothing", async () => {
    const fields = ['id', 'name', 'role', 'title', 'children', 'style', 'action', 'hidden', 'length', 'elements'];
    const page = await agent.show(`<form onsubmit="report('sent'); return false">
      ${fields.map((name) => `<input name="${name}">`).join('')}<button class="confirm"></button>
      <p style="margin-top: 3000px">${'Terms. '.repeat(500)}</form>`);
    expect(page).toContain('textbox "children"');
    await agent.call('workflow_steps', {
      steps: [step('fill_form', { fields: [{ target: 'textbox "id"', value: '7' }], submit: 'button "confirm"' })],
    });
    await expect.poll(() => site.reports).toEqual(['sent']);
  });

  test('code that is drawn a line to a row keeps its indents', async () => {
    const row = (html: string) => `<tr><td><td><code style="white-space: pre-wrap">${html}</code>`;
    const page = await agent.show(`<table>${row('<b>if</b> a:')}${row('    <b>return</b> 1')}</table>`);
    expect(page).toContain('if a:\n    return 1');
    const wrapped = '<pre style="white-space: pre-wrap">if a:\n    b()\n    <b>return</b> 1</pre>';
    expect(await agent.show(wrapped)).toContain('if a:\n    b()\n    return 1');
    expect(await agent.show('<pre>if a:\n    <a href="/b">b</a>()</pre>')).toMatch(/if a:\n {4,}link "b"/);
  });

  test('each item of a list that is walked with arrow keys has a ref', async () => {
    const page = await agent.show(`<ul><li><span role="button" tabindex="0">a.txt</span> today
      <li><span tabindex="-1">b.txt</span> today</ul>`);
    expect(page).toContain('clickable "b.txt"');
  });

  test('a picture is mentioned', async () => {
    const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='1200' height='600'/>`;
    expect(await agent.show(`<img src="data:image/svg+xml,${svg}">`)).toContain('img (1200×600)');
  });

  test('a page nested 5,000 deep is read', async () => {
    const page = await agent.show(`<body><script>let at = document.body;
      for (let level = 0; level < 5000; level++) (at = at.appendChild(document.createElement('span'))).style.display = 'contents';
      at.innerHTML = '<button onclick="report(1)">Deep</button>'</script>`);
    expect(page).toContain('button "Deep"');
  });

  test('a text node of 20 MB is cut, and says so', { tags: ['long'] }, async () => {
    await agent.show('<h1>Log</h1><p id="log"></p>');
    // Chromium's own layout of it takes seconds.
    await (await agent.page()).evaluate(`log.textContent = 'entry '.repeat(3_400_000); log.offsetHeight`);
    const pages = await agent.readAll();
    expect(pages[0].text).toContain('# Log');
    expect(pages.at(-1)?.text).toMatch(/and \d+ more characters/);
  });

  test('among many frames, a click says that it did not watch them all', { tags: ['long'] }, async () => {
    site.routes['/frames'] = `<button>Idle</button>${'<iframe width="30" height="10" srcdoc="x"></iframe>'.repeat(40)}`;
    await (await agent.page()).goto(site.url('/frames'), { timeout: 0 });
    await agent.snapshot();
    expect(await agent.call('interact_click', { target: 'button "Idle"' })).toContain('only some were watched');
  });
});

test('find takes alternatives, unless the page holds the bar itself', async () => {
  await agent.show('<form><p><input aria-label="Name"><p><input aria-label="Town"><p><button>Send</button></form>');
  expect(await agent.snapshot({ find: 'name|send' })).not.toContain('Town');
  expect(await agent.snapshot({ find: 'name|send' })).toMatch(/"Name".*"Send"/s);
  await agent.show('<p><a href="#">cat|dog</a><p>cat');
  expect((await agent.snapshot({ find: 'cat|dog' })).split('\n')).toHaveLength(2);
});

test('a match in a large form comes without the rest of that form', async () => {
  await agent.show(
    `<form><input aria-label="Search"><table>${'<tr><td>A row'.repeat(50)}</table><p>Page 1 of 5</form>`,
  );
  expect(await agent.snapshot({ find: 'Search' })).not.toContain('Page 1');
});

test('a ref follows its entry when its row has been given to another', async () => {
  const rows = ['b.txt', 'c.txt'].map(
    (name) => `<li><button onclick="report(this.textContent)">${name}</button> today`,
  );
  const ref = refAfter(await agent.show(`<ul>${rows.join('')}</ul>`), 'b.txt');
  await (
    await agent.page()
  ).$$eval('button', ([first, second]) => {
    [first.textContent, second.textContent] = ['a.txt', 'b.txt'];
  });
  await agent.call('interact_click', { target: ref });
  await expect.poll(() => site.reports).toEqual(['b.txt']);
});

describe('targets by name', () => {
  test('a region is a target by the name that a snapshot gives it', async () => {
    const page = await agent.show('<section aria-label="Files"><p>a.txt</section><p>Elsewhere');
    expect(page).toContain('region "Files"');
    const part = await agent.snapshot({ target: 'region "Files"' });
    expect([part.includes('a.txt'), part.includes('Elsewhere')]).toEqual([true, false]);
  });

  const files = `<p id="file">notes.txt</p><button onclick="list.hidden = false">File</button>
    <div id="list" role="menu" hidden><p role="menuitem" onclick="list.hidden = true; setTimeout(() => box.showModal(), 900)">Rename…</p></div>
    <dialog id="box"><label>New name <input id="field"></label><button onclick="report(file.textContent = field.value); box.close()">OK</button></dialog>`;

  test('steps open a menu, choose and confirm, and reply with the net change', async () => {
    await agent.show(files);
    const reply = await agent.call('workflow_steps', {
      steps: [
        step('interact_click', { target: 'button "File"' }),
        step('interact_click', { target: 'menuitem "Rename"' }),
        step('interact_type', { target: 'textbox "New name"', text: 'plan.txt' }),
        step('interact_click', { target: 'button "OK"' }),
      ],
    });
    await expect.poll(() => site.reports).toEqual(['plan.txt']);
    expect(reply.split('\n')).toHaveLength(5);
    expect(reply).toMatch(/\n\+ plan\.txt$/);
  });

  test('a miss offers the nearest matches, and several matches are refused', async () => {
    await agent.show(
      `<button>Save changes</button><ul><li>Tea <button>Remove</button><li>Jam <button>Remove</button></ul>`,
    );
    expect((await agent.fails('interact_click', { target: 'button "Save change"' })).message).toMatch(
      /Nearest: button "Save changes" \[e\d+\]/,
    );
    expect(await agent.fails('interact_click', { target: 'button "Remove"' })).toMatchObject({
      code: 'ambiguous',
      message: expect.stringContaining('Jam'),
    });
  });
});

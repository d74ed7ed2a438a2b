// @module-tag long
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MISREAD } from '../driver/misread.ts';
import { useViewers } from '../view/viewer.ts';
import { record } from './recorder.ts';

const openView = useViewers();

const tasks = (...titles: string[]) =>
  `<h1>Tasks</h1><style>li:not(:hover) button { display: none }</style><ul>${titles
    .map(
      (
        title,
      ) => `<li><b ondblclick="report('edit ${title}')">${title}</b> <input type="checkbox" onchange="report('done ${title}')">
        <button onclick="confirm('Sure?') && (report('delete ${title}'), this.parentNode.remove())">Delete</button>`,
    )
    .join('')}</ul>`;

test(
  'a login and work on rows become a spec that holds no secret and keeps to its rows',
  { tags: ['main'] },
  async () => {
    const { site, page, finish, expectSame, said } = await record({
      '/start': `<form action="/code"><label>User <input id="u"></label><label>Password <input name="p" type="password"></label><button>Go</button></form>`,
      '/code': `<form>${'<input maxlength="1" size="1" oninput="this.nextSibling.focus()">'.repeat(4)}<button type="button"
      onclick="report([...form.elements].map((box) => box.value).join('')); location = '/tasks'">Verify</button></form>`,
      '/tasks': tasks('Walk the dog', 'Buy milk', 'Pay rent'),
    });
    await page.getByLabel('User').click();
    await page.keyboard.type('ada');
    await page.keyboard.press('Tab');
    await page.keyboard.type('open-sesame');
    await page.keyboard.press('Enter');
    await page.locator('[maxlength]').first().click();
    await page.keyboard.type('4938');
    await page.getByText('Verify').click();
    await page.getByText('Pay rent').dblclick();
    await page.getByRole('checkbox').first().click();
    await page.getByText('Buy milk').hover();
    page.once('dialog', (dialog) => dialog.accept());
    await page.getByRole('button').click();
    await expect.poll(() => page.locator('li').count()).toBe(2);
    const spec = await finish();

    expect(spec).not.toMatch(/sesame|4938/);
    expect(said()).toContain('It reads TEST_PASSWORD, TEST_CODE from the environment.');
    expect(spec).toContain("test('my flow'");
    expect(spec).toContain("await page.getByRole('textbox', { name: 'User' }).fill('ada');");
    expect(spec).toContain(`toHaveURL('${site.url('/tasks')}')`);
    expect(spec).toMatch(/'Buy milk'.*toBeHidden/);
    expect(spec.match(/goto/g)).toHaveLength(1);
    site.routes['/tasks'] = tasks('Buy milk today', 'Pay rent', 'Buy milk', 'Sleep', 'Walk the dog');
    const env = { TEST_PASSWORD: 'open-sesame', TEST_CODE: '4938' };
    await expectSame(spec, ['4938', 'edit Pay rent', 'done Walk the dog', 'delete Buy milk'], env);
  },
);

test('frames, popups, the address bar and the Back button are followed', async () => {
  const { site, page, finish, expectSame } = await record({
    '/start': `<iframe title="Card" src="OTHER/card"></iframe><a href="/help" target="_blank">Help</a><button onclick="report('end')">End</button>`,
    '/card': `<input aria-label="Name" id="n"><button onclick="report('paid ' + n.value); this.after('Thank you')">Pay</button>`,
    '/help': `<button onclick="report('agreed')">Agree</button>`,
    '/other': `<button onclick="report('other')">Other</button>`,
  });
  const card = page.frameLocator('iframe');
  await card.getByLabel('Name').pressSequentially('Ada');
  await card.getByRole('button').click();
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.getByText('Help').click()]);
  // A person takes longer to reach a new window than the recorder does.
  await popup.waitForTimeout(1_000);
  await popup.getByText('Agree').click();
  await page.goto(site.url('/other'));
  await page.getByText('Other').click();
  await page.goBack({ waitUntil: 'commit' });
  await page.getByText('End').click();
  const spec = await finish();
  expect(spec).toContain("getByText('Thank you'");
  expect(spec).toContain('await page.goBack();');
  await expectSame(spec, ['paid Ada', 'agreed', 'other', 'end']);
});

// Chromium may refuse to give a tab's history just as a page commits. Many rounds make it likely that one meets that.
test('Back is known for what it is after every new page', async () => {
  const rounds = 15;
  const { site, page, finish } = await record({
    '/start': '<iframe src="OTHER/other"></iframe><button>Start</button>',
    '/other': '<button>Other</button>',
  });
  for (let round = 0; round < rounds; round++) {
    await page.goto(site.url(`/other?round=${round}`));
    await page.getByText('Other').click();
    await page.goBack({ waitUntil: 'commit' });
    await page.getByText('Start').click();
  }
  const spec = await finish();
  expect(spec.match(/page\.goBack\(\)/g), spec).toHaveLength(rounds);
});

test('drags and the keys of an editor are repeated', async () => {
  const { page, finish, expectSame } = await record({
    '/start': `<ul><li draggable="true" ondragstart="held = this.textContent">Paint</li><li draggable="true" ondragstart="held = this.textContent">Sand</li></ul>
      <section aria-label="Done" style="height:80px" ondragover="return false" ondrop="report(held)"></section>
      <div contenteditable aria-label="Notes" id="e" style="height:60px"></div><button onclick="report(e.innerText)">Save</button>`,
  });
  await page.getByText('Sand').dragTo(page.getByLabel('Done'), { steps: 5 });
  await page.getByLabel('Notes').click();
  await page.keyboard.type('onx');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('e\nTwo');
  await page.getByText('Save').click();
  await expectSame(await finish(), ['Sand', 'one\nTwo']);
});

test('a page can neither see the recorder nor add a step', async () => {
  const { site, page, finish } = await record({
    '/start': `<button id="a" onclick="forge()">Real</button><button id="b">Fake</button><input id="t"><input id="c" type="checkbox">
      <select id="s"><option>One<option>Fake</select><script>
      const markup = document.documentElement.outerHTML;
      function forge() {
        for (const type of ['pointerdown', 'pointerup', 'click']) b.dispatchEvent(new PointerEvent(type, { bubbles: true }));
        c.click();
        t.focus();
        document.execCommand('insertText', false, 'Fake');
        t.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
        s.value = 'Fake';
        for (const type of ['input', 'change']) s.dispatchEvent(new Event(type, { bubbles: true }));
        const seen = Object.getOwnPropertyNames(window).filter((name) => /^record|szkrabok/i.test(name));
        report([...seen, document.documentElement.outerHTML === markup].join());
      }</script>`,
  });
  await page.getByText('Real').click();
  await expect.poll(() => site.reports).toEqual(['true']);
  const steps = (await finish()).split('\n').filter((line) => line.includes('await page'));
  expect(steps.slice(1)).toEqual(["  await page.getByRole('button', { name: 'Real' }).click();"]);
});

test('with no window it gives the live view, and records the lists and files that the view sets', async () => {
  const at = (row: number) => `style="position:absolute;left:0;top:${row * 50}px;width:200px;height:50px"`;
  const { site, stage, said, saved, finish } = await record({
    '/start': `<title>Form</title><input aria-label="Name" ${at(0)}>
      <select aria-label="Size" ${at(1)} onchange="report(value)"><option>Small<option>Large</select>
      <input type="file" aria-label="Photo" ${at(2)} onchange="report(files[0].name)">
      <button ${at(3)} onclick="Object.assign(document.createElement('input'), { type: 'file', onchange: () => report('more') }).click()">More</button>`,
  });
  const viewer = await openView(/http:\S+/.exec(said())[0]);
  await viewer.seesTab('Form');
  await viewer.clickAt(30, 25);
  await viewer.page.keyboard.type('Ada');
  await viewer.clickAt(30, 75);
  await viewer.page.getByText('Large').click();
  await expect.poll(() => site.reports).toContain('Large');
  writeFileSync(join(stage.cwd, 'me.png'), 'x');
  for (const [y, report] of [
    [125, 'me.png'],
    [175, 'more'],
  ] as const) {
    await viewer.clickAt(30, y);
    await viewer.page.locator('input[type=file]').setInputFiles(join(stage.cwd, 'me.png'));
    await expect.poll(() => site.reports).toContain(report);
  }
  await viewer.go(site.url('/start?again'));
  await expect.poll(saved).toContain('again');
  const steps = (await finish()).split('\n').filter((line) => /^ +(await )?page/.test(line));
  expect(steps.slice(1).map((line) => line.trim())).toEqual([
    "await page.getByRole('textbox', { name: 'Name' }).fill('Ada');",
    "await page.getByRole('combobox', { name: 'Size' }).selectOption({ label: 'Large' });",
    "await page.getByRole('button', { name: 'Photo' }).setInputFiles(['me.png']);",
    "page.once('filechooser', (chooser) => chooser.setFiles(['me.png']));",
    "await page.getByRole('button', { name: 'More' }).click();",
    `await page.goto('${site.url('/start?again')}');`,
  ]);
});

test('closing the browser ends the recording and keeps it, and a file that is in the way is refused', async () => {
  const { page, run, file, exited, saved } = await record({ '/start': '<input aria-label="Name">' });
  await page.getByLabel('Name').pressSequentially('Ada');
  await run('close');
  expect(await exited).toEqual([0, null]);
  expect(saved()).toContain("fill('Ada')");
  expect((await run('record', file)).stderr).toContain('add --overwrite');
  expect((await run('record', 'flow.txt')).stderr).toContain('End its name in .spec.ts');
});

test('a spec starts where the person began, though their typing changes the address', async () => {
  const { page, finish } = await record({
    '/start': `<input aria-label="Search" oninput="history.replaceState(null, '', '?q=' + this.value)">`,
  });
  await page.getByLabel('Search').pressSequentially('milk', { delay: 100 });
  expect(await finish()).toMatch(/page\.goto\('[^']*\/start'\);\n.*\.fill\('milk'\)/);
});

test('a start that redirects to a login gives a spec that passes in the profile, which is logged in by then', async () => {
  const used = new Set<string>();
  const { site, page, run, finish } = await record({
    '/start': (request, response) =>
      request.headers.cookie?.includes('user=ada')
        ? response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Your orders</h1>')
        : response.writeHead(302, { location: `/login?attempt=${used.size}` }).end(),
    '/login':
      '<form method="post" action="/enter"><input aria-label="User"><input type="password" aria-label="Password"><button>Log in</button></form>',
    '/enter': (request, response) => {
      const isFresh = !used.has(request.headers.referer);
      used.add(request.headers.referer);
      response.writeHead(isFresh ? 302 : 403, isFresh ? { location: '/start', 'set-cookie': 'user=ada' } : {}).end();
    },
  });
  await page.getByLabel('User').pressSequentially('ada');
  await page.getByLabel('Password').pressSequentially('open-sesame');
  await page.getByRole('button').click();
  await page.getByText('Your orders').waitFor();
  const spec = await finish();
  expect(spec).toContain(`goto('${site.url('/start')}')`);
  expect((await run('test', '--params', 'password=open-sesame')).stdout, spec).toContain('1 passed, 0 failed');
  expect(used.size).toBe(2);
});

test("an agent's select, date, script and mock during a recording are in the spec", async () => {
  const { page, run, finish, expectSame } = await record({
    '/start': `<input aria-label="Name" id="n"><select aria-label="Size" id="s"><option>Small<option>Large</select>
      <input type="date" aria-label="Day" id="d"><script>app = { save: () => report('saved') }</script>
      <button onclick="fetch('/stock').then((answer) => answer.text()).then((stock) => report([n.value, s.value, d.value, stock]))">Send</button>`,
    '/stock': 'real',
  });
  await run('type', '#n', 'Ada');
  await run('select', '#s', 'Large');
  await run('type', '#d', '2031-03-09');
  await run('eval', 'app.save()');
  await run('route', 'add', '/stock', '--body', 'mocked');
  await page.getByText('Send').click();
  const spec = await finish();
  expect(spec.match(/fill\('Ada'\)/g)).toHaveLength(1);
  await expectSame(spec, ['saved', 'Ada,Large,2031-03-09,mocked']);
});

test('a menu is closed by a click outside it, and a dialog by one on its backdrop', async () => {
  const { page, finish, expectSame } = await record({
    '/start': `<div class="full" style="height:500px"><button popovertarget="menu">Labels</button>
      <button onclick="back.hidden = false">Help</button></div>
      <div id="menu" popover ontoggle="report(event.newState)"><p>Urgent</p></div>
      <div id="back" hidden style="position:fixed;inset:20px" onclick="hidden = true; report('back')"><p>Ask us</p></div>`,
  });
  await page.getByText('Labels').click();
  await page.mouse.click(30, 300);
  await page.getByText('Help').click();
  await page.mouse.click(30, 300);
  await page.getByText('Ask us').waitFor({ state: 'hidden' });
  const spec = await finish();
  expect(spec).toContain('// Close the menu by clicking outside it.\n  await page.mouse.click(0, 0);');
  expect(spec).not.toContain('.full');
  await expectSame(spec, ['open', 'closed', 'back']);
});

test.each(['page', 'frame'])('a name that Playwright reads differently is replaced, in a %s', async (where) => {
  const start = where === 'page' ? MISREAD : '<iframe title="Form" src="OTHER/form"></iframe>';
  const { page, finish, expectSame } = await record({ '/start': start, '/form': MISREAD });
  const root = where === 'page' ? page : page.frameLocator('iframe');
  await root.locator('input').pressSequentially('Ada');
  await root.locator('button').hover();
  // A person's pointer rests on a button before the click, which here takes the button away at once.
  await page.waitForTimeout(2_000);
  await root.locator('button').click();
  const spec = await finish();
  expect(spec).not.toMatch(/name: 'Send now'|Check this/);
  await expectSame(spec, ['Ada']);
});

test.each([
  [['Count'], 'It asserts nothing'],
  [['Discount', 'Count'], 'Nothing checks that its last action worked'],
  [['Count', 'Discount'], undefined],
])('after %j, the warning is %j', async (buttons, warning) => {
  const { page, finish, said } = await record({
    '/start': `<meta charset="utf-8"><p id="due">Due: 77 zł</p><p id="count">1</p>
      <button onclick="due.textContent = 'Due: 38.5 zł'">Discount</button><button onclick="count.textContent++">Count</button>`,
  });
  for (const name of buttons) await page.getByRole('button', { name, exact: true }).click();
  expect((await finish()).includes('38.5 zł')).toBe(buttons.includes('Discount'));
  expect(/It asserts nothing|Nothing checks that its last action worked/.exec(said())?.[0]).toBe(warning);
});

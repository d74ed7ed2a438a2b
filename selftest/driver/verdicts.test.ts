import { describe, expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';

const { agent, site } = await setUpAgent();
const step = (operation: string, args: object) => ({ operation, args });
const send = (response, status: number, body: string, type = 'text/html; charset=utf-8') =>
  response.writeHead(status, { 'content-type': type }).end(body);
const redirect = (location: string) => (response) => response.writeHead(302, { location }).end();
const form = (title = '', extra = '') =>
  `<form method="post"><label>Title <input name="title" value="${title}" ${extra}></label><button>Create</button></form>`;
const CREATE = { fields: [{ target: 'textbox "Title"', value: 'Leak' }], submit: 'button "Create"' };
const LOGIN =
  '<form method="post"><input name="user"><input name="pass" type="password"><button>Anmelden</button></form>';

/** Opens a plain form, whose POST gets the given answer. */
async function openForm(answer: string | ((response) => unknown), page = form()) {
  site.routes['/form'] = (request, response) =>
    request.method === 'GET'
      ? send(response, 200, page)
      : typeof answer === 'string'
        ? send(response, 200, answer)
        : answer(response);
  await agent.call('nav_goto', { url: site.url('/form') });
}

/** Opens a page whose button runs the script. `/api` gets the given answer. */
async function openButton(script: string, status = 200, body = '{}') {
  site.routes['/api'] = (_, response) => send(response, status, body, 'application/json');
  await agent.show(`<p id="out"></p><button onclick="go()">Save</button><script>
    const post = (url = '/api', body = '') => fetch(url, { method: 'POST', body }).then((answer) => answer.text());
    async function go() { ${script} }</script>`);
}
const save = () => agent.outcome('interact_click', { target: 'button "Save"' });
const verdictOf = (outcome) => outcome.data?.verdict ?? outcome.error.message;

describe('a form that comes back', () => {
  test.each([
    ['red words', `<p style="color: #c00">顧客を入力してください</p>${form('Leak')}`, '顧客を入力'],
    ['a list with a telling class', `<ul class="errorlist"><li>Pole jest wymagane</ul>${form('Leak')}`, 'wymagane'],
    ['white words on red', `<div style="background: #c00; color: white">Ошибка</div>${form('Leak')}`, 'Ошибка'],
    ['a tinted alert', `<div role="alert" style="background: oklch(0.93 0.03 18)">Doublon</div>${form()}`, 'Doublon'],
    ['an invalid field', `${form('Leak', 'aria-invalid="true" aria-describedby="why"')}<p id="why">Zu kurz`, 'Zu kurz'],
  ])('with %s is refused, and the error has the new page', async (_, page, reason) => {
    await openForm(page);
    const { code, message } = await agent.fails('workflow_fill_form', CREATE);
    expect([code, message.split('\n')[0]]).toEqual(['refused', expect.stringContaining(reason)]);
    expect(message).toMatch(/textbox "Title" \[e\d+\]/);
  });

  test('is refused again when it brings the same complaint', async () => {
    await openForm(`<div class="flash error">Kunde fehlt</div>${form('Leak')}`);
    for (let round = 0; round < 3; round++)
      expect((await agent.fails('workflow_fill_form', CREATE)).code).toBe('refused');
  });

  test('is confirmed by a green message, each time, and beside a standing red one', async () => {
    const banner = '<div class="alert alert-danger" style="color: red">Die Lizenz läuft ab</div>';
    await openForm(`${banner}<p role="status" style="color: green">Gespeichert</p>${form('Leak')}`, banner + form());
    for (let round = 0; round < 2; round++)
      expect(verdictOf(await agent.outcome('workflow_fill_form', CREATE))).toBe('confirmed');
  });

  test('is unconfirmed if nothing says how its message is meant', async () => {
    await openForm(`<p role="alert">Gespeichert</p>${form('Leak')}`);
    expect(await agent.call('workflow_fill_form', CREATE)).toContain(
      'Unconfirmed: the form came back, with "Gespeichert"',
    );
  });

  test('is judged inside a frame too', async () => {
    await openForm(`<p class="error">Titel vergeben</p>${form('Leak')}`);
    await agent.show('<iframe src="/form" width="600"></iframe>');
    expect((await agent.fails('workflow_fill_form', CREATE)).message).toContain('refused it: "Titel vergeben"');
  });
});

describe('a form that leads on', () => {
  test('is confirmed, whatever is red in the data there', async () => {
    site.routes['/list'] =
      '<table><tr><td>Leak<td class="error" style="color: red">overdue<tr><td>Drip<td>done</table>';
    await openForm(redirect('/list'));
    expect((await agent.result('workflow_fill_form', CREATE)).data).toMatchObject({
      verdict: 'confirmed',
      writes: [{ method: 'POST', url: site.url('/form'), status: 302 }],
    });
  });

  test('to a login is refused, unless it is the way out', async () => {
    site.routes['/door'] = LOGIN;
    site.routes['/logout'] = (_, response) => redirect('/door')(response);
    await openForm(redirect('/door'));
    expect((await agent.fails('workflow_fill_form', CREATE)).message).toContain('asks for a login');
    await agent.show('<form method="post" action="/logout"><button>Abmelden</button></form>');
    expect(verdictOf(await agent.outcome('interact_click', { target: 'button "Abmelden"' }))).toBe('confirmed');
  });

  test('to a red message, or to an error in a new tab, is refused', async () => {
    site.routes['/list'] = '<p role="alert" class="alert-danger">Accès refusé</p>';
    await openForm(redirect('/list'));
    expect((await agent.fails('workflow_fill_form', CREATE)).message).toContain('refused it: "Accès refusé"');
    await openForm((response) => send(response, 403, 'Verboten'), form().replace('<form', '<form target="_blank"'));
    expect((await agent.fails('workflow_fill_form', CREATE)).message).toMatch(/refused it: .*HTTP 403[^]*Verboten/);
  });

  test('to an error page is refused, and so is a link with a token', async () => {
    await openForm((response) => send(response, 403, '<h1>Verboten</h1>'));
    expect((await agent.fails('workflow_fill_form', CREATE)).message).toMatch(/refused it: .*HTTP 403[^]*# Verboten/);
    site.routes['/trash'] = (_, response) => send(response, 403, 'Abgelaufen');
    await agent.show('<a href="/trash?id=1&_wpnonce=ab12">Trash</a> <a href="/trash?id=1">Read</a>');
    expect((await agent.fails('interact_click', { target: 'link "Trash"' })).code).toBe('refused');
    await agent.call('nav_back');
    expect(await agent.call('interact_click', { target: 'link "Read"' })).toContain('HTTP 403');
  });
});

describe("a script's write", () => {
  const SAVED = `out.textContent = 'Saved'; await post()`;
  test.each([
    [422, '{"errors":{"title":["ist vergeben"]}}', 'title: ist vergeben'],
    [500, 'Out of disk', 'Out of disk'],
    [200, '{"id":null,"success":false,"errors":["Doppelt"]}', 'Doppelt'],
    [200, '{"code":500,"msg":"用户名已存在"}', '用户名已存在'],
    [200, '{"success":false,"error":"<b>Kein</b> Zugriff"}', 'Kein Zugriff'],
    [200, '{"data":{"rename":null},"errors":[{"message":"Name taken","path":["rename"]}]}', '"Name taken"'],
    [200, '{"data":{"rename":{"userErrors":[{"message":"Too long"}]}}}', 'Too long'],
  ])('answered %i with %s is refused, though the page says "Saved"', async (status, body, reason) => {
    await openButton(SAVED, status, body);
    expect((await save()).error).toMatchObject({ code: 'refused', message: expect.stringContaining(reason) });
  });

  test.each(['{"ok":true,"errors":[]}', '{"error":null}', '{"id":7,"status":"failed","error":"a bug report"}'])(
    'answered with %s is confirmed',
    async (body) => {
      await openButton(SAVED, 200, body);
      expect(verdictOf(await save())).toBe('confirmed');
    },
  );

  test.each([
    ['a beacon', `navigator.sendBeacon('/api')`],
    ["another site's analytics", `post('OTHER/api').catch(() => {})`],
    ["the site's own analytics", `post('/telemetry')`],
    ['a GraphQL query', `post('/api', JSON.stringify({ query: '# mutation\\n query Cart { mutation }' }))`],
    ['a read', `fetch('/api')`],
  ])('is not %s, whose failure refuses nothing', async (_, script) => {
    await openButton(`out.textContent = 'Saved'; ${script}`, 500);
    expect(verdictOf(await save())).toBe('confirmed');
  });

  test('may be a GraphQL mutation, come after a pause, or never reach its server', async () => {
    await openButton(
      `post('/api', JSON.stringify({ query: 'query A { a } mutation B { b }', operationName: 'B' }))`,
      500,
    );
    expect(verdictOf(await save())).toBe('refused');
    await openButton(`out.textContent = 'Saved'; setTimeout(post, 300)`, 409);
    expect(verdictOf(await save())).toBe('refused');
    site.routes['/cut'] = (request) => request.socket.destroy();
    await openButton(`post('/cut')`);
    expect((await save()).error.message).toMatch(/refused it: POST .*\/cut: net::ERR_/);
  });

  test('is refused after a first one was taken, unless it only follows that with a fault', async () => {
    await openButton(`await post('/report'); await post(); out.textContent = 'Done'`, 422);
    expect(verdictOf(await save())).toBe('refused');
    await openButton(`await post('/report'); await post(); out.textContent = 'Done'`, 500);
    expect(verdictOf(await save())).toBe('unconfirmed');
  });

  test('that a field sends by itself keeps its form from being submitted', async () => {
    site.routes['/api'] = (_, response) => send(response, 403, '{"message":"Nur für Admins"}', 'application/json');
    await agent.show(
      `<label>Public <input type="checkbox" onchange="fetch('/api', { method: 'PATCH' })"></label><button onclick="report('next')">Next</button>`,
    );
    const args = { fields: [{ target: 'checkbox "Public"', value: 'true' }], submit: 'button "Next"' };
    expect([(await agent.fails('workflow_fill_form', args)).message, site.reports]).toEqual([
      expect.stringContaining('Nur für Admins'),
      [],
    ]);
  });

  test("is not made good by another row's write to the same address", async () => {
    site.routes['/delete'] = (request, response) => send(response, request.url.endsWith('1') ? 403 : 200, '{}');
    await openButton(`await post('/delete?id=1'); await post('/delete?id=2')`);
    expect(verdictOf(await save())).toBe('refused');
  });

  test('counts by its last try', async () => {
    let tries = 0;
    site.routes['/twice'] = (_, response) => send(response, tries++ ? 200 : 401, '{}');
    await openButton(`await post('/twice'); await post('/twice'); out.textContent = 'Saved'`);
    expect(verdictOf(await save())).toBe('confirmed');
  });

  test('is refused behind a confirmation, and before an alert', async () => {
    await openButton(`if (confirm('Sure?')) await post()`, 403);
    await save();
    expect((await agent.fails('interact_dialog', { accept: true })).code).toBe('refused');
    await openButton(`await post(); alert('Nein')`, 403);
    expect((await save()).error).toMatchObject({ code: 'refused', message: expect.stringContaining('Nein') });
    await agent.call('interact_dialog', { accept: true });
  });

  test('that fails after the reply is told in the next', async () => {
    await openButton(`out.textContent = 'Saved'; window.later = post`, 500);
    await save();
    await (await agent.page()).evaluate('later()');
    expect(await agent.snapshot()).toMatch(/^A write of your earlier action has failed since: POST .*HTTP 500/);
  });
});

describe('with no write', () => {
  test("a form's own check refuses it, the second time too", async () => {
    await agent.show(`<form onsubmit="this.title.ariaInvalid = true; why.textContent = 'Zu kurz'; return false">
      <label>Title <input name="title" aria-describedby="why"></label><small id="why"></small><button>Create</button></form>`);
    for (let round = 0; round < 2; round++)
      expect((await agent.fails('workflow_fill_form', CREATE)).message).toContain('refused it: "Title: Zu kurz"');
  });

  test('a submit that stops at a question is unconfirmed, and a batch may answer it', async () => {
    const page = `${form().replace('<form', '<form onsubmit="box.showModal(); return false"')}
      <dialog id="box"><p style="color: red">Überschreiben?</p><button onclick="report('yes'); box.close()">Ja</button><button>Nein</button></dialog>`;
    await agent.show(page);
    const reply = await agent.call('workflow_steps', {
      steps: [step('fill_form', CREATE), step('click', { target: 'button "Ja"' })],
    });
    expect([reply, site.reports]).toEqual([expect.stringMatching(/^1\. .*Unconfirmed: .*dialog/), ['yes']]);
  });

  test('a submit that is answered with an alert is unconfirmed', async () => {
    await agent.show(form().replace('<form', `<form onsubmit="alert('Titel fehlt'); return false"`));
    expect(await agent.call('workflow_fill_form', CREATE)).toMatch(/Unconfirmed[^]*Titel fehlt/);
    await agent.call('interact_dialog', { accept: true });
  });

  test('a save is unconfirmed, whatever else changes meanwhile', async () => {
    await agent.show(`<body onkeydown="this.append('Preview'); return false">Notes`);
    expect(await agent.call('interact_press', { key: 'ControlOrMeta+s' })).toContain(
      'Unconfirmed: no request was sent',
    );
  });

  test('a red warning in a question, or in a tab that opens, is no refusal', async () => {
    const warning = '<p role="alert" class="alert-danger" style="color: red">Das ist endgültig</p>';
    await agent.show(`<button onclick="box.showModal()">Delete</button><dialog id="box">${warning}<button>Ja</button><button>Nein</button></dialog>
      <button onclick="more.hidden = false">Advanced</button><div id="more" hidden><h2>Gefahr</h2>${warning}</div>`);
    for (const name of ['Advanced', 'Delete'])
      expect(verdictOf(await agent.outcome('interact_click', { target: `button "${name}"` }))).toBe('confirmed');
  });
});

describe('what is unconfirmed leads to no submit', () => {
  const SILENT = `<div role="button" aria-haspopup="listbox" onclick="list.hidden = !list.hidden">Size</div>
    <ul id="list" role="listbox" hidden style="position: absolute" onclick="this.hidden = true"><li role="option">Small<li role="option">Large</ul>
    <input aria-label="Note" oninput="this.remove()"><input aria-label="Name"><button>Idle</button><button onclick="report('sent')">Send</button>`;

  test.each([
    ['a dropdown that shows no choice', 'button "Size"', 'Large'],
    ['a field that vanishes', 'textbox "Note"', 'Fragile'],
  ])('%s stops its form, and a batch', async (_, target, value) => {
    const fields = [{ target, value }];
    await agent.show(SILENT);
    expect((await agent.fails('workflow_fill_form', { fields, submit: 'button "Send"' })).code).toBe('unconfirmed');
    await agent.show(SILENT);
    const { code, message } = await agent.fails('workflow_steps', {
      steps: [
        step('fill_form', { fields }),
        step('type', { target: 'textbox "Name"', text: 'Ada' }),
        step('click', { target: 'button "Send"' }),
      ],
    });
    expect([code, site.reports]).toEqual(['unconfirmed', []]);
    expect(message).toMatch(/^Step 3 of 3[^]*\n1\. Filled 1 field\..* Unconfirmed: /);
  });

  test('a click with no effect stops a batch, unless a wait shows the effect or it only moved the caret', async () => {
    const [idle, sending] = ['Idle', 'Send'].map((name) => step('click', { target: `button "${name}"` }));
    await agent.show(SILENT);
    expect((await agent.fails('workflow_steps', { steps: [idle, sending] })).message).toContain(
      'Unconfirmed (no visible change)',
    );
    await agent.call('workflow_steps', { steps: [idle, step('wait', { text: 'Size' }), sending] });
    await agent.call('workflow_steps', { steps: [step('click', { target: 'textbox "Name"' }), sending] });
    expect(site.reports).toEqual(['sent', 'sent']);
  });

  test('a refusal ends a batch, so that no later step hides it', async () => {
    await openForm(`<p class="error">Kunde fehlt</p>${form('Leak')}`);
    const steps = [step('fill_form', CREATE), step('goto', { url: site.url('/form') })];
    expect((await agent.fails('workflow_steps', { steps })).message).toMatch(/^Step 1 of 2.*Kunde fehlt/);
  });
});

describe('an effect belongs to its own action', () => {
  const mails = (more: string) => {
    site.routes['/mail'] = (request, response) =>
      setTimeout(() => send(response, 200, `Amount ${request.url.slice(-1).repeat(3)}`), 300);
    return agent.show(`<a href="#" onclick="pick(); return false">Invoice 2</a><p id="chosen"></p><button>Delete</button><iframe id="pane" src="/mail?1"></iframe>
      <script>function pick() { chosen.textContent = 'Selected ${more}'; setTimeout(() => (pane.src = '/mail?2'), 250); }</script>`);
  };

  test('a preview that loads after a pause is in the reply of its click, and not of the next', async () => {
    await mails('');
    expect(await agent.call('interact_click', { target: 'link "Invoice 2"' })).toContain('Amount 222');
    expect(await agent.call('interact_click', { target: 'button "Delete"' })).toContain('Unconfirmed');
  });

  test('a read waits for it where the click had much else to show', async () => {
    await mails('with a long header. '.repeat(9));
    await agent.call('interact_click', { target: 'link "Invoice 2"' });
    expect(await agent.call('extract_text')).toContain('Amount 222');
  });
});

describe('no false alarm', () => {
  test('a select that is a menu has worked, and one that is set back has not', async () => {
    const select = (script: string) =>
      `<label>Filter <select onchange="${script}; this.value = ''"><option><option>Author</select></label><p id="out">`;
    const args = { target: 'combobox "Filter"', values: ['Author'] };
    await agent.show(select('out.append(this.value)'));
    expect(verdictOf(await agent.outcome('interact_select', args))).toBe('confirmed');
    await agent.show(select(`out.role = 'alert'; out.append(this.value, ' is locked')`));
    expect((await agent.fails('interact_select', args)).code).toBe('not_taken');
  });

  test('a number with arrows, and a layout called a skeleton, are no signs of work', async () => {
    expect(await agent.show('<div class="skeleton"><button>Save</button></div>')).not.toContain('at work');
    expect(
      await agent.show('<span class="ui-spinner"><input aria-label="Guests"><a class="spinner-up">▲</a></span>'),
    ).not.toContain('at work');
  });

  test('a toast is told once, also when it fades or is repeated for screen readers', async () => {
    const page = await agent.show(`<div id="spoken" aria-live="polite" style="position: absolute; left: -999px"></div>
      <button onclick="document.body.insertAdjacentHTML('beforeend', '<p id=toast role=status>Archived</p>')">Archive</button>`);
    expect(await agent.call('interact_click', { target: refAfter(page, 'Archive') })).toContain('Archived');
    await (
      await agent.page()
    ).evaluate(`new Promise((done) => {
      toast.className = 'toast fading'; spoken.textContent = 'Archived';
      setTimeout(() => done(toast.remove(), spoken.remove()), 400) })`);
    expect(await agent.snapshot()).not.toContain('Archived');
  });

  test('a toast from before the call stands behind its error', async () => {
    await agent.show('<div id="box" role="alert"></div>');
    await (
      await agent.page()
    ).evaluate(`new Promise((done) => { box.append('Quota exceeded'); setTimeout(() => done(box.remove()), 400) })`);
    expect((await agent.fails('interact_click', { target: 'button "Pay"' })).message).toMatch(
      /^Nothing matches.*\n\(Apart from this error: .*Quota/,
    );
  });
});

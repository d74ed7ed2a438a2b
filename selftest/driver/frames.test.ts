import { expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';

const { agent, site } = await setUpAgent({
  '/card': `<label>Card number <input oninput="report(this.value)"></label>
    <div style="cursor:pointer" onclick="fetch('/slow').then(() => this.after('Paid'))">Pay by card</div>`,
  '/first': '<a href="/second">Onward</a>',
  '/second': '<h1>Second step</h1>',
  '/slow': (_, response) => setTimeout(() => response.end(), 200),
  '/never': () => undefined,
});

test('controls in nested cross-origin frames are read and used, and their changes reported', async () => {
  site.routes['/middle'] =
    `<iframe title="Card" src="${site.url('/card')}" style="border:9px solid;padding:7px"></iframe>`;
  const page = await agent.show('<h1>Checkout</h1><iframe src="OTHER/middle" width="500" height="300"></iframe>');
  expect(page).toMatch(/iframe \[e\d+\]\n iframe "Card" \[e\d+\]\n {2}textbox "Card number"/);
  await agent.call('interact_type', { target: refAfter(page, 'Card number'), text: '4242' });
  await expect.poll(() => site.reports).toEqual(['4242']);
  expect(await agent.click('Pay by card')).toMatch(/^Clicked clickable "Pay by card".*\n\+ Paid$/);
  expect(await agent.call('extract_text')).toContain('Pay by card');
});

test('a selector reaches into a frame, and a frame that navigates kills its refs', async () => {
  const onward = refAfter(await agent.show('<iframe src="OTHER/first"></iframe>'), 'Onward');
  expect(await agent.call('interact_click', { target: 'text=Onward' })).toContain('# Second step');
  expect(await agent.fails('interact_click', { target: onward })).toMatchObject({ code: 'dead_ref' });
});

test('a frame that never loads holds nothing up', async () => {
  const page = await agent.show(`<iframe src="OTHER/never"></iframe><button onclick="this.after('Done')">Go</button>`);
  expect(page).toMatch(/iframe \[e\d+\] \(not loaded yet/);
  expect(await agent.click('Go')).toContain('Done');
  expect(await agent.call('nav_wait', { text: 'Done' })).toContain('Done');
});

test('a lazy frame far down the page is found', async () => {
  await agent.show(
    `${'<p style="height:500px">Filler</p>'.repeat(30)}<iframe loading="lazy" src="OTHER/card"></iframe>`,
  );
  expect(await agent.click('Pay by card')).toContain('Paid');
});

test('srcdoc and sandboxed frames, and one that a click adds, are read', async () => {
  await agent.show(`<iframe sandbox srcdoc="<button>Sealed</button>"></iframe>
    <button onclick="this.after(Object.assign(document.createElement('iframe'), { src: 'OTHER/card' }))">Add</button>`);
  expect(await agent.click('Sealed')).toContain('Clicked button "Sealed"');
  expect(await agent.click('Add')).toContain('Card number');
});

test('a frame that was read while empty is read again once its page has come', async () => {
  let answer = () => {};
  site.routes['/held'] = (_, response) =>
    (answer = () => response.writeHead(200, { 'content-type': 'text/html' }).end('<button>Arrived</button>'));
  expect(await agent.show('<iframe src="/held"></iframe>')).toContain('not loaded yet');
  answer();
  await expect.poll(() => agent.snapshot()).toContain('button "Arrived"');
  expect(await agent.click('Arrived')).toContain('Clicked');
});

test('a same-origin frame whose body is an editor is typed into', async () => {
  const page = await agent.show(
    `<iframe srcdoc="<body contenteditable aria-label='Essay'  oninput='parent.report(this.innerText)'>Old<script>document.body.addEventListener('click', () => {})</script>"></iframe>`,
  );
  await agent.call('interact_type', { target: refAfter(page, 'Essay'), text: 'New' });
  await expect.poll(() => site.reports).toEqual(['New']);
});

test('a page that may run no script is read and clicked', async () => {
  site.routes['/sealed'] = (_, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html', 'content-security-policy': 'sandbox' })
      .end('<details><summary>More</summary>Folded</details>');
  await agent.call('nav_goto', { url: site.url('/sealed') });
  expect(await agent.click('More')).toContain('+ Folded');
});

test('a control in a frame that the page covers is not clicked', async () => {
  await agent.show('<iframe src="OTHER/card"></iframe><div id="veil" style="position:fixed;inset:0"></div>');
  const { message } = await agent.fails('interact_click', { target: await agent.ref('Pay by card') });
  expect(message).toContain('is covered by div#veil');
});

const component = (name: string, markup: string) =>
  `<script>customElements.define('${name}', class extends HTMLElement {
    constructor() { super(); this.attachShadow({ mode: 'open' }).innerHTML = \`${markup}\` } })</script>`;

test('shadow trees are read as they are drawn, with slots filled', async () => {
  const page = await agent.show(`${component('x-button', '<button><slot>Unnamed</slot></button>')}
    ${component('x-card', `<h2><slot name="title"></slot></h2><x-button onclick="report('inner')">Inner</x-button><slot></slot>`)}
    <x-card>Body <b slot="title">Title</b><i slot="nowhere">Unslotted</i></x-card><x-button></x-button>`);
  expect(
    page
      .replace(/ \[e\d+\]/g, '')
      .split('\n')
      .slice(1),
  ).toEqual(['## Title', 'button "Inner" Body button "Unnamed"']);
  await agent.click('Inner');
  await expect.poll(() => site.reports).toEqual(['inner']);
});

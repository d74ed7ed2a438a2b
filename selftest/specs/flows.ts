/** Ten small applications, and what someone does in each. */
import { text } from 'node:stream/consumers';
import type { Route } from '../support/site.ts';

type Values = Record<string, string>;

/** What the application keeps of the values that it was sent. */
export type Keep = (values: Values) => Values;

export type Act =
  | ['type' | 'select' | 'upload', selector: string, value: string]
  | ['click' | 'goto', where: string]
  | ['clickOutside'];

export interface Flow {
  by: 'agent' | 'person';
  app(keep: Keep): Record<string, Route>;
  acts: Act[];
  /** For each input: a wrong value, and words of the assertion that has to notice it. */
  inputs: Record<string, [wrong: string, noticedBy: string]>;
}

const page =
  (html: () => string): Route =>
  (_, response) =>
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<!doctype html>${html()}`);

const select = (label: string, options: string[], chosen = '') =>
  `<label>${label} <select name="${label.toLowerCase()}">${options.map((each) => `<option ${each === chosen ? 'selected' : ''}>${each}`).join('')}</select></label>`;

const input = (label: string, more = '') => `<label>${label} <input name="${label.toLowerCase()}" ${more}></label>`;

const form = (fields: string, action = '/save') =>
  `<form method="post" action="${action}">${fields}<button>Send</button></form>`;

/** Takes a form's values, and sends the browser on to the address that `saved` gives. */
const saving =
  (keep: Keep, saved: (values: Values) => string): Route =>
  async (request, response) => {
    const values = keep(Object.fromEntries(new URLSearchParams(await text(request))));
    response.writeHead(303, { location: saved(values) }).end();
  };

/** The id of a record, which is another on each run. */
let lastId = 100;

/** A form that leads to the page of its new record. */
function withRecord(keep: Keep, start: string, show: (values: Values) => string): Record<string, Route> {
  let kept: Values = {};
  return {
    '/start': start,
    '/save': saving(keep, (values) => ((kept = values), `/records/${++lastId}`)),
    '/records/*': page(() => show(kept)),
  };
}

/** A form that a script sends. The answer is added to `#out`. */
function inPlace(keep: Keep, fields: string, out: string, show: (values: Values) => string): Record<string, Route> {
  const send = `fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(this)) })
    .then((answer) => answer.text()).then((html) => out.insertAdjacentHTML('beforeend', html)); return false`;
  return {
    '/start': `<form onsubmit="${send}">${fields}<button>Send</button></form>${out}`,
    '/save': async (request, response) =>
      response.end(show(keep(Object.fromEntries(new URLSearchParams(await text(request)))))),
  };
}

const menu = (label: string, options: string[]) => `<input type="hidden" name="${label.toLowerCase()}" id="held">
  <div id="menu" role="combobox" aria-label="${label}" tabindex="0" style="width:200px" onclick="list.hidden = false"><span id="now">None</span>
  <div id="list" hidden style="position:absolute;background:white;left:250px">${options
    .map(
      (each) =>
        `<a href="#" style="display:block" onclick="now.textContent = held.value = '${each}'; return false">${each}</a>`,
    )
    .join(
      '',
    )}</div></div><script>addEventListener('click', ({ target }) => menu.contains(target) || (list.hidden = true))</script>`;

const SEND: Act = ['click', 'form > button'];
const typed = (name: string, value: string): Act => ['type', `[name=${name}]`, value];
const chosen = (name: string, value: string): Act => ['select', `[name=${name}]`, value];

export const FLOWS: Record<string, Flow> = {
  'an issue with a label, after a login': {
    by: 'person',
    app(keep) {
      let user = '';
      const bar = () => `<nav><b>${user}</b> <a href="/new">New issue</a> <a href="#">bug</a></nav>`;
      return {
        ...withRecord(
          keep,
          form(input('User') + input('Password', 'type="password"'), '/enter'),
          ({ title, body, label }) =>
            `${bar()}<h1>${title} <span>#${lastId}</span></h1><p>${user} opened this just now</p><p>${body}</p><aside><b>Label</b> <span>${label}</span></aside>`,
        ),
        '/enter': saving(keep, (values) => ((user = values.user), '/home')),
        '/home': page(() => `${bar()}<h1>Dashboard</h1>`),
        '/new': page(
          () =>
            `${bar()}<div class="full" style="height:600px">${form(`${input('Title')}<textarea name="body" aria-label="Body"></textarea>${menu('Label', ['bug', 'idea'])}`)}</div>`,
        ),
      };
    },
    acts: [
      typed('user', 'ada'),
      typed('password', 'open-sesame'),
      SEND,
      ['click', '[href="/new"]'],
      typed('title', 'Kettle leaks'),
      typed('body', 'Water everywhere'),
      ['click', '#now'],
      ['click', '#list a >> nth=0'],
      ['clickOutside'],
      SEND,
    ],
    inputs: {
      user: ['adam', 'ada'],
      title: ['Kettle leaks!', 'Kettle leaks'],
      body: ['Water', 'Water everywhere'],
      label: ['idea', 'bug'],
    },
  },
  'a row for a table whose other rows have the same values': {
    by: 'agent',
    app: (keep) =>
      inPlace(
        keep,
        input('Item') + input('Count', 'type="number"') + select('State', ['New', 'Used']),
        '<table><tbody id="out"><tr><td>7<td>Toaster<td>3<td>Used<tr><td>8<td>Mixer<td>1<td>New</table>',
        ({ item, count, state }) => `<tr><td>${++lastId}<td>${item}<td>${count}<td>${state}`,
      ),
    acts: [typed('item', 'Kettle'), typed('count', '3'), chosen('state', 'Used'), SEND],
    inputs: { item: ['Kettles', 'Kettle'], count: ['30', "'3'"], state: ['New', 'Used'] },
  },
  'settings that come back in their fields': {
    by: 'agent',
    app(keep) {
      let kept: Values = { city: '' };
      return {
        '/start': page(() =>
          form(
            input('City', `value="${kept.city}"`) +
              select('Theme', ['Light', 'Dark'], kept.theme) +
              input('News', `type="checkbox" ${kept.news === 'on' ? 'checked' : ''}`),
          ),
        ),
        '/save': saving(keep, (values) => ((kept = values), '/start')),
      };
    },
    acts: [typed('city', 'Oslo'), chosen('theme', 'Dark'), ['click', '[name=news]'], SEND],
    inputs: { city: ['Osl', 'Oslo'], theme: ['Light', 'Dark'], news: ['off', 'News'] },
  },
  'a price that shows neither of its inputs': {
    by: 'agent',
    app: (keep) =>
      inPlace(
        keep,
        input('Seats', 'type="number"') + input('Express', 'type="checkbox"'),
        '<p id="out"></p>',
        ({ seats, express }) => `Total: $${(Number(seats) * 20 + (express === 'on' ? 15 : 0)).toFixed(2)}`,
      ),
    acts: [typed('seats', '4'), ['click', '[name=express]'], SEND],
    inputs: { seats: ['5', 'Total: $95.00'], express: ['off', 'Total: $95.00'] },
  },
  'an order that is reviewed, and then confirmed': {
    by: 'person',
    app(keep) {
      let draft: Values = {};
      const terms = ({ street, boxes, wrap }: Values) =>
        `<dl><dt>Street<dd>${street}<dt>Boxes<dd>${boxes}<dt>Wrap<dd>${wrap === 'on' ? 'Yes' : 'No'}<dt>Floor<dd>2<dt>Insured<dd>Yes</dl>`;
      return {
        ...withRecord(
          () => keep(draft),
          form(input('Street') + input('Boxes') + input('Wrap', 'type="checkbox"'), '/draft'),
          (values) => `<h1>Order ${lastId}</h1>${terms(values)}`,
        ),
        '/draft': saving(
          (values) => values,
          (values) => ((draft = values), '/review'),
        ),
        '/review': page(() => `<h1>Review</h1>${terms(draft)}${form('')}`),
      };
    },
    acts: [typed('street', '12 Elm Road'), typed('boxes', '2'), ['click', '[name=wrap]'], SEND, SEND],
    inputs: { street: ['13 Elm Road', '12 Elm Road'], boxes: ['1', 'Boxes'], wrap: ['off', 'Wrap'] },
  },
  'a search, which writes nothing': {
    by: 'agent',
    app: (keep) => ({
      '/start': `<form action="/found">${input('Words')}${select('Shelf', ['Garden', 'Kitchen'])}<button>Send</button></form>`,
      '/found': (request, response) => {
        const { words, shelf } = keep(Object.fromEntries(new URL(request.url, 'http://site').searchParams));
        return page(
          () =>
            `<nav><a href="#">Garden</a> <a href="#">Kitchen</a></nav><h1>Results for “${words}”</h1><p>Shelf: <b>${shelf}</b></p>`,
        )(request, response);
      },
    }),
    acts: [typed('words', 'kettle'), chosen('shelf', 'Kitchen'), SEND],
    inputs: { words: ['kettles', 'kettle'], shelf: ['Garden', 'Kitchen'] },
  },
  'a contact that shows only on a page that is opened later': {
    by: 'person',
    app(keep) {
      let kept: Values = {};
      return {
        ...withRecord(
          (values) => (kept = keep(values)),
          form(input('Name') + input('Phone')),
          () => '<p role="status">Thank you</p>',
        ),
        '/people': page(() => `<ul><li><b>Bob</b> <i>555 0100</i><li><b>${kept.name}</b> <i>${kept.phone}</i></ul>`),
      };
    },
    acts: [typed('name', 'Grace Hopper'), typed('phone', '555 0100'), SEND, ['goto', '/people']],
    inputs: { name: ['Grace', 'Grace Hopper'], phone: ['555 0101', '555 0100'] },
  },
  'a comment from an editor, far down a long page': {
    by: 'agent',
    app: (keep) =>
      withRecord(
        keep,
        form(`<div contenteditable aria-label="Comment" oninput="held.value = this.innerText" style="height:60px"></div><input type="hidden" name="comment" id="held">
          <label><input type="radio" name="seen" value="Everyone" checked>Everyone</label><label><input type="radio" name="seen" value="Staff only">Staff only</label>`),
        ({ comment, seen }) =>
          `<h1>Thread</h1>${'<p>An older remark</p>'.repeat(400)}<article><time>2 seconds ago</time> <em>${seen}</em><p>${comment}</p></article>`,
      ),
    acts: [['type', '[contenteditable]', 'It still leaks'], ['click', '[value="Staff only"]'], SEND],
    inputs: { comment: ['It still', 'It still leaks'], seen: ['Everyone', 'Staff only'] },
  },
  'a file, and a date that is shown in another form': {
    by: 'agent',
    app: (keep) =>
      withRecord(
        keep,
        form(input('Scan', 'type="file"') + input('Due', 'type="date"')),
        ({ scan, due }) =>
          `<h1>Invoice ${lastId}</h1><p><a href="#">${scan}</a> (${lastId} bytes)</p><p>Due ${new Date(`${due}T12:00`).toLocaleDateString('en-US', { dateStyle: 'medium' })} (in ${lastId} days)</p>`,
      ),
    acts: [['upload', '[name=scan]', 'scan.txt'], typed('due', '2031-03-09'), SEND],
    inputs: { scan: ['upload.txt', 'scan.txt'], due: ['2031-03-08', 'Mar 9, 2031'] },
  },
  'a card with a drawn dropdown, in a frame': {
    by: 'agent',
    app(keep) {
      const routes = inPlace(
        keep,
        input('Task') + menu('Owner', ['Linus', 'Margaret']),
        '<div id="out"><div class="card"><h3>Sand</h3><span>Margaret</span></div></div>',
        ({ task, owner }) => `<div class="card"><h3>${task}</h3><span>${owner}</span></div>`,
      );
      return {
        ...routes,
        '/board': routes['/start'],
        '/start': '<iframe title="Board" src="/board" width="700" height="500"></iframe>',
      };
    },
    acts: [
      ['type', 'textbox "Task"', 'Paint'],
      ['select', 'combobox "Owner"', 'Margaret'],
      ['click', 'button "Send"'],
    ],
    inputs: { task: ['Paints', 'Paint'], owner: ['Linus', 'Margaret'] },
  },
};

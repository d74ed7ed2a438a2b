import type { Field } from '../contestants/contestant.ts';

const FINISHES = ['Ash', 'Birch', 'Copper', 'Denim', 'Ebony', 'Flint', 'Glass', 'Hemp', 'Iron', 'Linen'];
const GOODS =
  'Apron Bench Bowl Broom Candle Chair Crate Flask Frame Hook Jug Ladle Mirror Pan Planter Rack Shelf Tray Trunk Whisk'.split(
    ' ',
  );
const STATUSES = ['open', 'packed', 'delivered'];

export const SIGN_UP_FIELDS: Field[] = [
  { role: 'textbox', name: 'Given name', value: 'Robin' },
  { role: 'textbox', name: 'Family name', value: 'Example' },
  { role: 'textbox', name: 'Email', value: 'robin@example.test' },
  { role: 'textbox', name: 'Phone', value: '5550123' },
  { role: 'textbox', name: 'Street', value: '12 Harbour Road' },
  { role: 'textbox', name: 'Town', value: 'Gdynia' },
  { role: 'combobox', name: 'Country', value: 'Poland' },
  { role: 'checkbox', name: 'Accept terms', value: 'true' },
];

export const productName = (id: number): string =>
  `${FINISHES[id % FINISHES.length]} ${GOODS[Math.floor(id / FINISHES.length) % GOODS.length]}`;
export const productPrice = (id: number): string => `$${20 + id}.95`;

const repeat = (count: number, item: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => item(index)).join('');

const page = (title: string, body: string): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><link rel="icon" href="data:,">
  <link rel="stylesheet" href="/assets/site.css"><body>${body}<script src="/assets/site.js"></script>`;

const menu = (count: number, label: string): string =>
  `<ul>${repeat(count, (index) => `<li><a href="/${label.toLowerCase()}/${index}">${label} ${index + 1}</a>`)}</ul>`;

const card = (id: number): string => `<div>
  <img src="/assets/photo.svg" alt="Photo of item ${id}" width="200" height="120">
  <h3><a href="/product/${id}">${productName(id)}</a></h3>
  <p>Made in small batches. Leaves our store in ${(id % 4) + 2} days.</p>
  <div><span>${productPrice(id)}</span> <span>${(id % 2) + 4} stars</span></div>
  <button data-add="${id}">Add to cart</button></div>`;

function control({ role, name }: Field, index: number): string {
  const attributes = `id="field${index}" name="${name}"`;
  const markup = {
    textbox: `<input ${attributes}>`,
    checkbox: `<input ${attributes} type="checkbox" value="true">`,
    combobox: `<select ${attributes}><option>Chile<option>Kenya<option>Poland</select>`,
  };
  return `<p><label for="field${index}">${name}</label> ${markup[role]}</p>`;
}

const order = (index: number): string =>
  `<tr><td>#${100_000 + index}<td>${productName(index)}<td>${STATUSES[index % STATUSES.length]}<td>${productPrice(index % 300)}`;

export const notice = (text: string): string => page(text, `<h1>${text}</h1>`);

export const login = (): string =>
  page(
    'Sign in',
    `<main><h1>Sign in</h1><form method="post" action="/session">
    <p><label>Email <input name="email"></label></p>
    <p><label>Password <input name="password" type="password"></label></p>
    <p><button type="button" data-count="Hint">Show hint</button> <button>Sign in</button></p></form>
    <p role="status"></p><a href="/reset">Reset your password</a></main>`,
  );

export const shop = (): string =>
  page(
    'Shop',
    `<header><nav>${menu(12, 'Aisle')}</nav><input type="search" aria-label="Search"> <a id="cart" href="/cart">Cart (0)</a></header>
    <main><h1>Everything we sell</h1><div class="cards">${repeat(200, card)}</div></main><footer>${menu(20, 'Guide')}</footer>`,
  );

export const NEW_ORDER =
  '<form method="post"><label>Customer <input name="customer"></label><button>Save</button></form>';

export const table = (rows: number, above = ''): string =>
  page(
    'Orders',
    `<h1>Orders</h1>${above}<table><thead><tr><th>Number<th>Item<th>Status<th>Price<tbody>${repeat(rows, order)}</table>
    <button data-count="Files written:">Export</button><p role="status"></p>`,
  );

export const frames = (count: number): string =>
  page(
    'Frames',
    `<button data-count="Counted:">Count</button><p role="status"></p>
    ${repeat(count, (index) => `<iframe width="60" height="30" srcdoc="Frame ${index + 1}"></iframe>`)}`,
  );

export const signUp = (): string =>
  page(
    'Sign up',
    `<h1>Sign up</h1><form action="/joined">${SIGN_UP_FIELDS.map(control).join('')}<button>Create account</button></form>`,
  );

export const swagger = (): string =>
  page(
    'Library API',
    `<link rel="stylesheet" href="/swagger-ui/swagger-ui.css"><div id="swagger"></div>
    <script src="/swagger-ui/swagger-ui-bundle.js"></script>`,
  );

export function openApi(): object {
  const methodsOf = (tag: string): object =>
    Object.fromEntries(
      ['get', 'post', 'put', 'delete'].map((method) => [
        method,
        { tags: [tag], summary: `${method} ${tag}`, responses: { 200: { description: 'Done' } } },
      ]),
    );
  const paths = ['books', 'authors', 'loans', 'members', 'fines'].map((tag) => [`/${tag}`, methodsOf(tag)]);
  return { openapi: '3.0.3', info: { title: 'Library API', version: '1' }, paths: Object.fromEntries(paths) };
}

/** Each load has a name of its own, which a click on Send repeats with what was typed. */
export function note(): string {
  const tab = `Tab ${crypto.randomUUID().slice(0, 8)}`;
  return page(
    'Note',
    `<h1>${tab}</h1><input id="note" aria-label="Note"><p id="sent"></p>
    <button id="send" onclick="sent.textContent = '${tab} sent ' + note.value">Send</button>`,
  );
}

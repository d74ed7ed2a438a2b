import { startSite } from '../support/site.ts';

const COOKIES = {
  session: 'HttpOnly',
  lasting: 'Max-Age=86400',
  partitioned: 'Secure; SameSite=None; Partitioned',
};

const answer = (response, headers, body = '') =>
  response.writeHead(200, { 'content-type': 'text/html', ...headers }).end(body);
const setCookies = (value, extra = '') => ({
  'set-cookie': Object.entries(COOKIES).map(([name, attributes]) => `${name}=${value}; Path=/; ${attributes}${extra}`),
});

/** Runs in the page. Writes the token if one is given, removes it for null, and reads it. */
async function useStorage(token) {
  if (token) localStorage.setItem('token', token);
  if (token === null) localStorage.removeItem('token');
  const done = (target, event) =>
    new Promise((resolve) => target.addEventListener(event, () => resolve(target.result)));
  const opening = indexedDB.open('account');
  opening.onupgradeneeded = () => opening.result.createObjectStore('tokens');
  const database = await done(opening, 'success');
  const transaction = database.transaction('tokens', token === undefined ? 'readonly' : 'readwrite');
  const store = transaction.objectStore('tokens');
  if (token) store.put({ token, since: new Date(0) }, 'me');
  if (token === null) store.delete('me');
  const [stored] = await Promise.all([done(store.get('me'), 'success'), done(transaction, 'complete')]);
  database.close();
  return { localStorage: localStorage.getItem('token'), indexedDB: stored?.token ?? null };
}

/** What `whoIs` gives for someone logged in with `token`, or, for null, logged out. */
export const everywhere = (token) =>
  Object.fromEntries([...Object.keys(COOKIES), 'localStorage', 'indexedDB'].map((place) => [place, token]));

/** A site that keeps a login in every place that a site can. Each `NAME.localhost` is an account of its own. */
export async function startAccounts(routes = {}) {
  const site = await startSite({
    '/': (request, response) => answer(response, {}, `<link rel="icon" href="data:,"><title>Home</title>`),
    '/cookies': (request, response) => response.end(request.headers.cookie ?? ''),
    '/login': (request, response) => answer(response, setCookies(request.url.split('?')[1])),
    '/logout': (request, response) => answer(response, setCookies('', '; Max-Age=0')),
    '/wipe': (request, response) =>
      answer(response, { 'clear-site-data': '"storage"', ...setCookies('', '; Max-Age=0') }),
    ...routes,
  });
  const url = (account, path = '/') => site.url(path, `${account}.localhost`);
  async function at(context, account) {
    const page = context.pages()[0] ?? (await context.newPage());
    if (page.url() !== url(account)) await page.goto(url(account));
    return page;
  }
  const ask = (page, path) => page.evaluate((path) => fetch(path).then((response) => response.text()), path);
  return {
    site,
    url,
    async logIn(context, token, account = 'a') {
      const page = await at(context, account);
      await ask(page, `/login?${token}`);
      await page.evaluate(useStorage, token);
    },
    async logOut(context, account = 'a') {
      const page = await at(context, account);
      await ask(page, '/logout');
      await page.evaluate(useStorage, null);
    },
    /** Logs out as a site does that runs no script for it. */
    async wipe(context, account = 'a') {
      await (await at(context, account)).goto(url(account, '/wipe'));
    },
    async whoIs(context, account = 'a') {
      const page = await at(context, account);
      const sent = new URLSearchParams((await ask(page, '/cookies')).replaceAll('; ', '&'));
      const cookies = Object.keys(COOKIES).map((name) => [name, sent.get(name)]);
      return { ...Object.fromEntries(cookies), ...(await page.evaluate(useStorage)) };
    },
  };
}

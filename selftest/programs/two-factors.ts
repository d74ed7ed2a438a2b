import { createHmac } from 'node:crypto';
import type { Route } from '../support/site.ts';

/** The key of RFC 6238's test vectors, and its base32 form. */
const KEY = '12345678901234567890';
export const SEED = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
export const PASSWORD = 'Open-sesame-7';
/** Codes last a few seconds here, so that waiting for the next is quick. */
export const PERIOD = 4;
export const QUICK_SEED = `otpauth://totp/Mock:ada?secret=${SEED}&period=${PERIOD}&digits=6`;

/** RFC 6238, written apart from the library under test. */
export function codeAt(time: number, { period = PERIOD, digits = 6, algorithm = 'sha1' } = {}) {
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(time / 1000 / period)));
  const hash = createHmac(algorithm, KEY).update(counter).digest();
  return String(hash.readUInt32BE(hash[hash.length - 1] & 15) & 0x7fffffff)
    .slice(-digits)
    .padStart(digits, '0');
}

const NAME = `<label>Username <input name="user"></label><label>Password <input name="password" type="password"></label>`;
const CODE = `<label>Passcode <input name="code" autocomplete="one-time-code"></label>`;
const form = (action: string, fields: string, button: string) =>
  `<form method="post" action="${action}">${fields}<button>${button}</button></form>`;
const SENDS_ITSELF = `<script>document.forms[0].oninput = ({ target }) => target.value.length === 6 && target.form.submit()</script>`;

/** A site with a second factor. Like Gitea, it takes the previous period's code too, and no code twice. */
export function createTwoFactorSite() {
  const fresh = () => ({ isIn: false, sendsItself: false, refusals: 0, codes: [] as string[] });
  const state = fresh();
  const page =
    (answer: (fields: URLSearchParams) => string): Route =>
    async (request, response) => {
      const body = answer(new URLSearchParams(Buffer.concat(await request.toArray()).toString()));
      if (body.startsWith('/')) response.writeHead(303, { location: body }).end();
      else response.writeHead(200, { 'content-type': 'text/html' }).end(`<link rel="icon" href="data:,">${body}`);
    };
  function checkCode(code: string) {
    const isRight = [0, PERIOD * 1000].some((ago) => codeAt(Date.now() - ago) === code);
    state.isIn = isRight && !state.codes.includes(code) && state.refusals-- <= 0;
    state.codes.push(code);
    return state.isIn ? '/home' : `<p role="alert">Your passcode is incorrect.</p>${form('/second', CODE, 'Verify')}`;
  }
  const routes = {
    '/login': page((fields) => {
      if (state.isIn) return '/home';
      if (fields.get('password') !== PASSWORD) return form('/login', NAME, 'Sign in');
      return fields.has('code') ? checkCode(String(fields.get('code'))) : '/second';
    }),
    '/one-page': form('/login', NAME + CODE, 'Sign in'),
    '/second': page((fields) =>
      fields.has('code')
        ? checkCode(String(fields.get('code')))
        : form('/second', CODE, 'Verify') + (state.sendsItself ? SENDS_ITSELF : ''),
    ),
    '/home': page(() => (state.isIn ? '<h1>Welcome back</h1><a href="/logout">Log out</a>' : '/login')),
  };
  return { state, routes, reset: () => void Object.assign(state, fresh()) };
}

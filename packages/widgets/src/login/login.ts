import {
  defineOperation,
  goto,
  LOGIN_ADDRESS,
  quote,
  type Result,
  showsText,
  snapshot,
  type Tab,
  textValue,
} from '@szkrabok/driver';
import * as z from 'zod';
import { type Found, lookUntil } from './look.ts';
import { codeBesidePassword, passSecondFactor } from './second-factor.ts';
import { asksForCode, type Credentials, failure, send } from './send.ts';

const isShown = async (tab: Tab, words: string | undefined): Promise<boolean> =>
  words !== undefined && (tab.page.url().includes(words) || showsText(tab, words));

/** What shows that a page with no login form needs none. */
async function signOfLogin(tab: Tab, { world }: Found, success: string | undefined): Promise<string | undefined> {
  if (success !== undefined) return (await isShown(tab, success)) ? `${quote(success)} is there` : undefined;
  const state = await world.call('loginState');
  if (state === 'in') return 'the page offers to log out';
  const { askedFor, status = 200 } = tab.shared.traffic;
  const wasSentOn = LOGIN_ADDRESS.test(askedFor) && !LOGIN_ADDRESS.test(tab.page.url()) && status < 400;
  return state === 'unknown' && wasSentOn ? 'the site leads away from its login page' : undefined;
}

async function loggedIn(tab: Tab, lead: string): Promise<Result> {
  const page = await snapshot(tab, { lead });
  return { text: page.text, data: { ...page.data, loggedIn: true } };
}

/** Sends the name and the password, in one step or two, and gives the page that follows. */
async function sendPassword(tab: Tab, first: Found, given: Credentials, success: string | undefined): Promise<Found> {
  const { username } = given;
  let form = first;
  if (!form.password && !form.username)
    throw await failure(tab, 'not_found', 'This page has no login form, and no sign of a login. Go to its login page.');
  if (!form.password) {
    const earlier = form.refusal;
    await send(tab, { username });
    form = await lookUntil(
      tab,
      tab.budgets.server,
      (found) => found.password ?? (found.refusal !== earlier && found.refusal),
    );
    if (!form.password)
      throw await failure(
        tab,
        'login_failed',
        `Not logged in: no password field came after the username.${form.refusal ? ` The page says ${quote(form.refusal)}.` : ''}`,
      );
  }
  const earlier = form.refusal;
  await send(tab, { ...given, code: await codeBesidePassword(tab, form, given.code) });
  const decided = async (found: Found): Promise<unknown> =>
    (found.refusal !== earlier && found.refusal) ||
    found.code ||
    (success === undefined ? !found.password : isShown(tab, success));
  return lookUntil(tab, tab.budgets.server, decided);
}

async function logIn(tab: Tab, given: Credentials, success: string | undefined): Promise<Result> {
  const { username } = given;
  // An earlier login may have stopped there, for want of a code.
  const isAtCode = (found: Found): boolean => asksForCode(found) && found.isOneTime && !found.username;
  let sign: string | undefined;
  const form = await lookUntil(
    tab,
    tab.budgets.laterTarget,
    async (found) =>
      isAtCode(found) || (found.password ?? (sign = await signOfLogin(tab, found, success)) ?? found.username),
  );
  if (sign) {
    // It is still the client's latest task, which a job may be saved from.
    const { history } = tab.client;
    history?.keep(history.begin(tab.shared, { kind: 'login', ...given }));
    const doubt = username && !(await showsText(tab, username)) ? ` It does not show the name ${quote(username)}.` : '';
    return loggedIn(tab, `Already logged in: ${sign}. Nothing was entered.${doubt}`);
  }
  const confirmed = (): Promise<boolean> => isShown(tab, success);
  let after = isAtCode(form) ? form : await sendPassword(tab, form, given, success);
  if (asksForCode(after) && !(await confirmed())) {
    after = await passSecondFactor(tab, after, given);
    if (success !== undefined && !after.password) await tab.until(tab.budgets.server, confirmed, 100);
  }
  const { status = 200 } = tab.shared.traffic;
  if (!(await confirmed())) {
    const why = [
      after.refusal && `the page says ${quote(after.refusal)}`,
      status >= 400 && `the site answered HTTP ${status}`,
      after.password && 'the login form is still there',
      success !== undefined && `${quote(success)} did not appear`,
    ].find(Boolean);
    if (why) throw await failure(tab, 'login_failed', `Not logged in: ${why}.`);
  }
  // The form may have gone only after the click had been judged.
  const last = tab.step?.effects.at(-1);
  if (last?.kind !== 'element' || last.visible) tab.expect({ kind: 'noPasswordField' });
  const evidence =
    success === undefined ? 'the form is gone and the page shows no refusal' : `${quote(success)} appeared`;
  return loggedIn(tab, `Logged in: ${evidence}.`);
}

export const login = defineOperation({
  name: 'workflow_login',
  description:
    'Log in on this page or at url, in one step or two, and say whether it worked. Values may be {{NAME}} from [secrets]. code: a second factor. success: text, or part of a URL, that proves it.',
  input: {
    username: textValue,
    password: textValue,
    code: textValue.optional(),
    url: z.string().optional(),
    success: z.string().min(1).optional(),
  },
  help: {
    url: 'the login page (default: the current page)',
    username: 'the user name or email address',
    password: 'the password, or {{NAME}} for a secret from the config',
    code: 'the second factor, such as {{NAME}} of a TOTP secret (default: the one whose origins name the site)',
  },
  effect: 'destructive',
  feed: ({ username }) => ({ did: `Went through the login as ${username}`, tried: `log in as ${username}` }),
  command: {
    name: 'login',
    positional: ['username', 'password'],
    examples: ["szkrabok login ada '{{SHOP_PASSWORD}}' --url https://shop.example/login"],
  },
  async run(call, { username, password, code, url, success }) {
    if (url !== undefined) await goto(call, url);
    const tab = await call.tab('act');
    return tab.shared.inTurn(call.signal, () => {
      tab.refuseIfUnusable();
      return logIn(tab, { username, password, code }, success);
    });
  },
});

import {
  type Action,
  beginSubmit,
  clickReady,
  defineOperation,
  execute,
  focusedPlace,
  goto,
  hasCode,
  ignoreBecause,
  LATE,
  LOGIN_ADDRESS,
  orWhen,
  type Plan,
  pressKey,
  quote,
  readableFrames,
  ready,
  reasonOf,
  type Result,
  showsText,
  snapshot,
  type Tab,
  textValue,
  within,
  type World,
  worldOf,
} from '@szkrabok/driver';
import { type ErrorCode, SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { enterText } from '../enter.ts';
import { entryAt } from '../field/entry.ts';
import type { LoginForm } from './page/form.ts';

declare module '@szkrabok/driver' {
  interface Actions {
    /** Fills in what the page's login form asks for, and sends it. */
    login: { username?: string; password?: string };
  }
}

type Found = LoginForm & { world: World };

/** The login form in the page or in one of its frames; failing that, what the page itself says. */
async function look(tab: Tab): Promise<Found> {
  const { default: source } = await import('./page/form.ts?script');
  const inWorld = async (world: World): Promise<Found> => ({
    ...(await world.run<LoginForm>(source, 'findLoginForm')),
    world,
  });
  const main = await inWorld(await tab.shared.world());
  const frames = main.password ? [] : readableFrames(tab).slice(1);
  const inFrames = await Promise.all(
    frames.map((frame) =>
      within(tab.budgets.alive, worldOf(tab.shared, frame).then(inWorld)).catch(
        ignoreBecause('a frame may be left out'),
      ),
    ),
  );
  const all = [main, ...inFrames.filter((found) => found !== undefined && found !== LATE)];
  return (
    all.find((found) => found.password) ??
    all.find((found) => found.code) ??
    all.find((found) => found.username) ??
    main
  );
}

async function lookUntil(tab: Tab, ms: number, enough: (found: Found) => unknown): Promise<Found> {
  const ask = async (isLast: boolean): Promise<Found | undefined> => {
    if (isLast) return look(tab);
    const found = await look(tab).catch(orWhen(undefined, 'document_gone'));
    return found && (await enough(found)) ? found : undefined;
  };
  return (await tab.until(ms, ask, 100)) as Found;
}

export async function planLogin(tab: Tab, values: Action<'login'>): Promise<Plan> {
  const form = await lookUntil(tab, tab.budgets.target, (found) => found.password ?? found.username);
  const { world } = form;
  return {
    submitsLater: true,
    async run(did) {
      for (const field of ['username', 'password'] as const) {
        const [id, value] = [form[field], values[field]];
        if (id !== undefined && value !== undefined) await enterText(tab, await entryAt(tab, { world, id }), value);
      }
      // Looked for again, as a form may draw or enable its button only once it is filled.
      const { submit } = await look(tab);
      const button = submit === undefined ? undefined : await ready(tab, { world, id: submit }, 'pointer');
      const sender = button ?? (await focusedPlace(tab));
      if (sender) await beginSubmit(tab, sender);
      did(button ? `Clicked ${button.label}.` : 'Pressed Enter.');
      return button ? clickReady(tab, button) : pressKey(tab, 'Enter');
    },
  };
}

async function failure(tab: Tab, code: ErrorCode, lead: string): Promise<SzkrabokError> {
  return new SzkrabokError(code, (await snapshot(tab, { lead })).text);
}

async function send(tab: Tab, values: Omit<Action<'login'>, 'kind'>): Promise<void> {
  await execute(tab, { kind: 'login', ...values }).catch(async (error: unknown) => {
    if (!hasCode(error, 'refused')) throw error;
    // Some sites ask for the second factor with HTTP 401.
    const { code, password } = await look(tab);
    if (!code || password) throw await failure(tab, 'login_failed', `Not logged in. ${reasonOf(error).split('\n')[0]}`);
  });
}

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

async function logIn(tab: Tab, username: string, password: string, success: string | undefined): Promise<Result> {
  let sign: string | undefined;
  let form = await lookUntil(
    tab,
    tab.budgets.laterTarget,
    async (found) => found.password ?? (sign = await signOfLogin(tab, found, success)) ?? found.username,
  );
  if (sign) {
    const doubt = username && !(await showsText(tab, username)) ? ` It does not show the name ${quote(username)}.` : '';
    return loggedIn(tab, `Already logged in: ${sign}. Nothing was entered.${doubt}`);
  }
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
  await send(tab, { username, password });

  const confirmed = (): Promise<boolean> => isShown(tab, success);
  const decided = async (found: Found): Promise<unknown> =>
    (found.refusal !== earlier && found.refusal) ||
    found.code ||
    (success === undefined ? !found.password : confirmed());
  const after = await lookUntil(tab, tab.budgets.server, decided);
  const { status = 200 } = tab.shared.traffic;
  if (!(await confirmed())) {
    if (after.code && !after.password)
      throw await failure(
        tab,
        'needs_code',
        'Not logged in yet: the site asks for a code. Have the person enter it, with session_ask.',
      );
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
    'Log in on this page or at url, in one step or two, and say whether it worked. Values may be {{NAME}} from [secrets]. success: text, or part of a URL, that proves it.',
  input: {
    username: textValue,
    password: textValue,
    url: z.string().optional(),
    success: z.string().min(1).optional(),
  },
  help: {
    url: 'the login page (default: the current page)',
    username: 'the user name or email address',
    password: 'the password, or {{NAME}} for a secret from the config',
  },
  effect: 'destructive',
  command: {
    name: 'login',
    positional: ['username', 'password'],
    examples: ["szkrabok login ada '{{SHOP_PASSWORD}}' --url https://shop.example/login"],
  },
  async run(call, { username, password, url, success }) {
    if (url !== undefined) await goto(call, url);
    const tab = await call.tab('act');
    return tab.shared.inTurn(call.signal, () => {
      tab.refuseIfUnusable();
      return logIn(tab, username, password, success);
    });
  },
});

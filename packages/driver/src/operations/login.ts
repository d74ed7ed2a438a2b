import { setTimeout as sleep } from 'node:timers/promises';
import { type ErrorCode, SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { carryOut, ready } from '../action/act.ts';
import { CLICK } from '../action/click.ts';
import { enterText } from '../action/enter.ts';
import { entryAt } from '../action/entry.ts';
import { pressKey } from '../action/keys.ts';
import { goto } from '../action/navigate.ts';
import { observe } from '../action/observe.ts';
import { hasCode, ignoreBecause } from '../base/errors.ts';
import { LATE, within } from '../base/waiting.ts';
import type { World } from '../browser/world.ts';
import { defineOperation, type Result } from '../client/operation.ts';
import { readableFrames, worldOf } from '../client/resolve.ts';
import type { Tab } from '../client/tab.ts';
import { literal } from '../client/trail.ts';
import type { LoginForm } from '../page/login.ts';
import { quote } from '../page/markup.ts';
import { snapshot } from '../snapshot/snapshot.ts';
import { textValue } from './inputs.ts';
import { showsText } from './wait.ts';

const FORM_MS = 3_000;
const VERDICT_MS = 5_000;

type Found = LoginForm & { world: World };

/** The login form in the page or in one of its frames; failing that, what the page itself says. */
async function look(tab: Tab): Promise<Found> {
  const { default: source } = await import('../page/login.ts?script');
  const inWorld = async (world: World): Promise<Found> => ({
    ...(await world.run<LoginForm>(source, 'findLoginForm')),
    world,
  });
  const main = await inWorld(await tab.shared.world());
  const frames = main.password ? [] : readableFrames(tab).slice(1);
  const inFrames = await Promise.all(
    frames.map((frame) =>
      within(1_000, worldOf(tab.shared, frame).then(inWorld)).catch(ignoreBecause('a frame may be left out')),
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
  for (const end = performance.now() + ms; ; await sleep(100, undefined, { signal: tab.call.signal })) {
    const late = performance.now() > end;
    const found = await look(tab).catch((error: unknown) =>
      !late && hasCode(error, 'document_gone') ? undefined : Promise.reject(error as Error),
    );
    if (found && (late || (await enough(found)))) return found;
  }
}

function send(tab: Tab, form: Found, values: { username?: string; password?: string }): Promise<Result> {
  const { world } = form;
  return observe(tab, async (did) => {
    for (const field of ['username', 'password'] as const) {
      const [id, value] = [form[field], values[field]];
      if (id !== undefined && value !== undefined) await enterText(tab, await entryAt(tab, { world, id }), value);
    }
    // Looked for again, as a form may draw or enable its button only once it is filled.
    const { submit } = await look(tab);
    if (submit !== undefined) return carryOut(tab, await ready(tab, { world, id: submit }, 'pointer'), CLICK, did);
    did('Pressed Enter.');
    return pressKey(tab, 'Enter');
  });
}

async function failure(tab: Tab, code: ErrorCode, lead: string): Promise<SzkrabokError> {
  return new SzkrabokError(code, (await snapshot(tab, { lead })).text);
}

async function logIn(tab: Tab, username: string, password: string, success: string | undefined): Promise<Result> {
  let form = await lookUntil(tab, FORM_MS, (found) => found.password ?? found.username);
  if (!form.password && !form.username)
    throw await failure(
      tab,
      'not_found',
      'This page has no login form. It may be logged in already; if not, go to its login page.',
    );
  if (!form.password) {
    const earlier = form.refusal;
    await send(tab, form, { username });
    form = await lookUntil(tab, VERDICT_MS, (found) => found.password ?? (found.refusal !== earlier && found.refusal));
    if (!form.password)
      throw await failure(
        tab,
        'login_failed',
        `Not logged in: no password field came after the username.${form.refusal ? ` The page says ${quote(form.refusal)}.` : ''}`,
      );
  }
  const earlier = form.refusal;
  await send(tab, form, { username, password });

  const confirmed = async (): Promise<boolean> =>
    success !== undefined && (tab.page.url().includes(success) || showsText(tab, success));
  const decided = async (found: Found): Promise<unknown> =>
    (found.refusal !== earlier && found.refusal) ||
    found.code ||
    (success === undefined ? !found.password : confirmed());
  const after = await lookUntil(tab, VERDICT_MS, decided);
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
  const { trail } = tab.client;
  // The form may have gone only after the click had been judged.
  if (!trail?.steps.at(-1)?.endsWith('.toBeHidden();'))
    trail?.assert(
      tab,
      `await expect(${trail.page(tab)}.locator(${literal('input[type=password]:visible')})).toHaveCount(0);`,
    );
  const evidence =
    success === undefined ? 'the form is gone and the page shows no refusal' : `${quote(success)} appeared`;
  const page = await snapshot(tab, { lead: `Logged in: ${evidence}.` });
  return { text: page.text, data: { ...page.data, loggedIn: true } };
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

/** Fills in one step of a login, and sends it. */
import {
  type Action,
  beginSubmit,
  clickReady,
  execute,
  focusedPlace,
  hasCode,
  orWhen,
  type Plan,
  pressKey,
  ready,
  reasonOf,
  snapshot,
  type Tab,
} from '@szkrabok/driver';
import { type ErrorCode, SzkrabokError } from '@szkrabok/runtime/admin';
import { enterText } from '../enter.ts';
import { entryAt } from '../field/entry.ts';
import { type Found, look, lookUntil } from './look.ts';

export interface Credentials {
  username?: string;
  password?: string;
  /** The second factor. */
  code?: string;
}

declare module '@szkrabok/driver' {
  interface Actions {
    /** Fills in what the page's login form asks for, and sends it. */
    login: Credentials;
  }
}

/** Many pages send a code as soon as it is complete, and would refuse it if it came again. */
async function sendsCodeItself(tab: Tab): Promise<boolean> {
  const { traffic } = tab.shared;
  const isSent = async (): Promise<boolean> =>
    traffic.writes.own.length > 0 ||
    traffic.navigation !== undefined ||
    (await look(tab).catch(orWhen(undefined, 'document_gone')))?.code === undefined;
  return tab.until(tab.budgets.reaction, isSent, 50);
}

export async function planLogin(tab: Tab, values: Action<'login'>): Promise<Plan> {
  const form = await lookUntil(tab, tab.budgets.target, (found) => found.password ?? found.username ?? found.code);
  const { world } = form;
  const isCodeStep = values.code !== undefined && form.code !== undefined && form.password === undefined;
  return {
    submitsLater: true,
    async run(did) {
      for (const field of isCodeStep ? (['code'] as const) : (['username', 'password', 'code'] as const)) {
        const [id, value] = [form[field], values[field]];
        if (id !== undefined && value !== undefined) await enterText(tab, await entryAt(tab, { world, id }), value);
      }
      if (isCodeStep && (await sendsCodeItself(tab))) return void did('Entered the code.');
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

export async function failure(tab: Tab, code: ErrorCode, lead: string): Promise<SzkrabokError> {
  return new SzkrabokError(code, (await snapshot(tab, { lead })).text);
}

export const asksForCode = ({ code, password }: Found): boolean => code !== undefined && password === undefined;

/** A refusal is thrown, unless the page then asks for a code: some sites do that with HTTP 401. It is returned then. */
export async function send(tab: Tab, values: Credentials): Promise<string | undefined> {
  try {
    return void (await execute(tab, { kind: 'login', ...values }));
  } catch (error) {
    if (!hasCode(error, 'refused')) throw error;
    const [why] = reasonOf(error).split('\n');
    if (asksForCode(await look(tab))) return why;
    throw await failure(tab, 'login_failed', `Not logged in. ${why}`);
  }
}

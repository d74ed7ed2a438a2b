/** A console call's arguments as the line that DevTools would show. */
import { BUDGETS, ignoreBecause, LATE, PageObject, within } from '@szkrabok/driver';
import type { CDPSession, JSHandle } from 'playwright-core';
import printerSource from '../page/logged-value.ts?script';
import type { RemoteObject } from '../protocol.ts';
import type { Message, Replayed } from './replay.ts';

const PRINT_THIS = `function (logged) { return ${printerSource}.printLogged(this, logged) }`;
const PRINT_CAUSES = `function () { return ${printerSource}.printCauses(this) }`;

/** Applies `%s`, `%d`, `%o` and the like, and drops the styles of `%c`. */
export function applyFormat([first = '', ...rest]: string[]): string {
  const lead = first.replace(/%([sdifoOc%])/g, (whole, kind: string) => {
    if (kind === '%') return rest.length > 0 ? '%' : whole;
    const value = rest.shift();
    if (value === undefined) return whole;
    return kind === 'c' ? '' : 'di'.includes(kind) ? String(parseInt(value)) : value;
  });
  return [lead, ...rest].join(' ');
}

async function orElse(logged: string, printing: Promise<string>): Promise<string> {
  const printed = await within(BUDGETS.optional, printing).catch(ignoreBecause('its first level is known'));
  return printed === LATE || printed === undefined ? logged : printed;
}

export async function causesOf(cdp: CDPSession, { subtype, objectId }: RemoteObject): Promise<string> {
  return subtype === 'error' ? orElse('', PageObject.fromHandle(cdp, objectId).call<string>(PRINT_CAUSES)) : '';
}

/** `logged` is Playwright's short text for the argument. For an error that text is kept, because it holds the stack. */
export async function printArgument(cdp: CDPSession, argument: RemoteObject, logged: string): Promise<string> {
  const { type, subtype, objectId, unserializableValue } = argument;
  if (!objectId || type === 'symbol') return unserializableValue ?? logged;
  if (subtype === 'error') return logged + (await causesOf(cdp, argument));
  return orElse(logged, PageObject.fromHandle(cdp, objectId).call<string>(PRINT_THIS, logged));
}

/** Only Playwright has a session with a worker, and its `evaluate` needs a function, so one is built from the source. */
function printInWorker(handle: JSHandle): Promise<string> {
  const logged = String(handle);
  if (!/^[{[]|^[A-Z]\w*(\(\d+\))?$/.test(logged)) return Promise.resolve(logged);
  const body = `return typeof value === 'string' ? value : (${PRINT_THIS}).call(value, logged)`;
  const print = new Function('value', 'logged', body) as (value: unknown, logged: string) => string;
  return orElse(logged, handle.evaluate(print, logged));
}

export async function textOf(message: Message, replayed: Replayed | undefined, isFromWorker: boolean): Promise<string> {
  const args = message.args().map((handle, index) => {
    const argument = replayed?.args[index];
    if (argument) return printArgument(replayed.cdp, argument, String(handle));
    return isFromWorker && typeof handle !== 'string' ? printInWorker(handle) : Promise.resolve(String(handle));
  });
  return args.length > 0 ? applyFormat(await Promise.all(args)) : message.text();
}

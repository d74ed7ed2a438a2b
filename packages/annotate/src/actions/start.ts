import { setTimeout as sleep } from 'node:timers/promises';
import {
  goto,
  SzkrabokError,
  type Call,
  type Result,
  type SharedBrowser,
  type Tab,
  targetIdOf,
} from '@szkrabok/driver';
import { HOST_TAG } from '@szkrabok/overlay';
import { sshAdvice, viewOf } from '@szkrabok/view';
import { isSandboxed } from '../page/sandbox.ts';
import { pruneAttachments } from '../store/attachments.ts';
import { addLine, newId } from '../store/conversation.ts';
import { type Store, storeOf } from '../store/store.ts';
import { hostIn } from '../toolbar/host.ts';

const APPEAR_MS = 30_000;
const ANSWER_MS = 5000;

/** The `data` of a `start`. */
export interface Started extends Record<string, unknown> {
  status: 'open';
  url: string;
  /** For a browser with no window: the address of the live view, and a few sentences that give it to the person. */
  view?: string;
  noWindow?: string;
}

export async function viewAddress(
  { client }: Call,
  { headless, remote, profile }: SharedBrowser,
): Promise<string | undefined> {
  return headless && !remote ? (await viewOf(client.driver, profile)).tellAddress() : undefined;
}

export function noWindow({ env }: Call, address: string | undefined): string | undefined {
  const advice = `There is no window to look at, so the toolbar is in the live view. The person opens this address in their own browser: ${address}`;
  return address && [advice, sshAdvice(env, address)].filter(Boolean).join('\n');
}

/** Shows the toolbar in this tab, and waits until it appears. */
export async function showToolbar({ client }: Call, store: Store, { page, browser }: Tab): Promise<void> {
  const tabs = [await targetIdOf(page)];
  const { key } = await store.update((state) => Object.assign(state, { cancelled: false, key: state.key ?? newId() }));
  const toolbar = (store.toolbar = { browser, tabs, asker: client, key, shown: false });
  void hostIn(browser, store).sync();
  await page.bringToFront();
  try {
    await page.locator(HOST_TAG).first().waitFor({ state: 'attached', timeout: APPEAR_MS });
  } catch (cause) {
    if (store.toolbar === toolbar) await store.closeToolbar('agent');
    const message = `The toolbar did not appear on ${page.url()}. The page is stuck or is no HTML page. Reload it or go to another, and start again.`;
    throw new SzkrabokError('failed', message, { cause });
  }
}

async function refuseSandboxed({ page }: Tab): Promise<void> {
  // Ignore a stuck or navigating page here: `showToolbar` reports it if the toolbar does not appear.
  const answer = page.evaluate(isSandboxed).catch(() => false);
  if (!(await Promise.race([answer, sleep(ANSWER_MS, false, { ref: false })]))) return;
  const message = `The toolbar cannot open on ${page.url()}: its CSP has sandbox without allow-same-origin. Serve it with that, or go to another page.`;
  throw new SzkrabokError('failed', message);
}

export async function start(call: Call, url: string | undefined, prompt: string | undefined): Promise<Result> {
  const browser = await call.browser();
  const store = await storeOf(call);
  await pruneAttachments(store);
  // Loading the page that is already there would lose the state that the person wants to point at.
  if (url && (await call.tab('navigate')).page.url() !== url) await goto(call, url);
  const tab = await call.tab();
  if (tab.dialog)
    throw new SzkrabokError('dialog_open', 'A dialog is open in this tab. Answer it first, with interact_dialog.');
  await refuseSandboxed(tab);
  await showToolbar(call, store, tab);
  const queued = await store.update((state) => {
    if (prompt?.trim()) addLine(state, { id: newId(), from: 'agent', text: prompt });
    return state.outbox.length;
  });
  const view = await viewAddress(call, browser);
  const data: Started = { status: 'open', url: tab.page.url(), view, noWindow: noWindow(call, view) };
  const next = queued > 0 ? `Call wait: ${queued} earlier message(s) are not read yet.` : 'Call wait for the notes.';
  return { text: data.noWindow ? `${data.noWindow}\n${next}` : `The toolbar is open on ${data.url}. ${next}`, data };
}

import { setTimeout as sleep } from 'node:timers/promises';
import { SzkrabokError, type Call, type Result, type Session, type Tab, targetIdOf } from '@szkrabok/driver';
import { isSandboxed } from '../page/sandbox.ts';
import { HOST_TAG } from '../page/wire.ts';
import { pruneAttachments } from '../store/attachments.ts';
import { addLine, closeToolbar, newId } from '../store/conversation.ts';
import { browserIdOf } from '../store/hosting.ts';
import { Store } from '../store/store.ts';
import { clientOf } from './caller.ts';

// Longer than it takes another process to replace a host that was killed.
const APPEAR_MS = 30_000;
const ANSWER_MS = 5000;

/** The `data` of a `start`. */
export interface Started extends Record<string, unknown> {
  status: 'open';
  url: string;
  /** Why nobody can see the toolbar, and what to do about it. */
  noWindow?: string;
}

export function noWindow({ headless, remote, profile }: Session): string | undefined {
  if (!headless || remote) return undefined;
  return (
    `There is no window to look at: profile "${profile}" runs headless. To get one, on a machine with a display, ` +
    `run \`szkrabok close --profile ${profile}\` and \`szkrabok open ${profile}\`, ` +
    'or call session_close and then session_open with headless false. Then start again.'
  );
}

/** Asks whichever process hosts the toolbar to show it in this tab, and sees it there. */
export async function showToolbar(call: Call, store: Store, { page, session }: Tab): Promise<void> {
  const request = { id: newId(), browser: browserIdOf(session), asker: clientOf(call), shown: false };
  const tab = await targetIdOf(page);
  await store.update((state) => {
    state.toolbar = { ...request, tabs: [tab], key: state.toolbar?.key ?? newId() };
    state.cancelled = false;
  });
  await page.bringToFront();
  try {
    await page.locator(HOST_TAG).first().waitFor({ state: 'attached', timeout: APPEAR_MS });
  } catch (cause) {
    await store.update((state) => state.toolbar?.id === request.id && closeToolbar(state, 'agent'));
    const message = `The toolbar did not appear on ${page.url()}. The page is stuck or is no HTML page. Reload it or go to another, and start again.`;
    throw new SzkrabokError('failed', message, { cause });
  }
}

async function refuseSandboxed({ page }: Tab): Promise<void> {
  // A page that is stuck or navigating is left to the wait for the toolbar.
  const answer = page.evaluate(isSandboxed).catch(() => false);
  if (!(await Promise.race([answer, sleep(ANSWER_MS, false, { ref: false })]))) return;
  const message = `The toolbar cannot open on ${page.url()}: its CSP has sandbox without allow-same-origin. Serve it with that, or go to another page.`;
  throw new SzkrabokError('failed', message);
}

export async function start(call: Call, url: string | undefined, prompt: string | undefined): Promise<Result> {
  const session = await call.session();
  const store = new Store(session.paths.folder);
  await pruneAttachments(store);
  // Loading the page that is already there would lose the state that the person wants to point at.
  if (url && (await call.tab('navigate')).page.url() !== url) await call.goto(url);
  const tab = await call.tab();
  if (tab.dialog)
    throw new SzkrabokError('dialog_open', 'A dialog is open in this tab. Answer it first, with interact_dialog.');
  await refuseSandboxed(tab);
  await showToolbar(call, store, tab);
  const queued = await store.update((state) => {
    if (prompt?.trim()) addLine(state, { id: newId(), from: 'agent', text: prompt });
    return state.outbox.length;
  });
  const data: Started = { status: 'open', url: tab.page.url(), noWindow: noWindow(session) };
  const next = queued > 0 ? `Call wait: ${queued} earlier message(s) are not read yet.` : 'Call wait for the notes.';
  return { text: data.noWindow ?? `The toolbar is open on ${data.url}. ${next}`, data };
}

/** Which prompt a page's call needs, if any. */
import type { SharedTab } from '@szkrabok/driver';
import * as z from 'zod';
import type { Question } from '../page/messages.ts';
import type { PagePrompt } from '../prompt/page-prompt.ts';
import type { Relay } from '../prompt/relay.ts';
import { ClipboardRead, ClipboardWrite } from './clipboard.ts';
import { Chooser, Passkey } from './devices.ts';
import { Permission, PERMISSIONS, wasRefused } from './permission.ts';
import { OpenPicker, SavePicker } from './pickers.ts';
import { Print } from './print.ts';

/** A question comes from the page's own world, so it is checked like any other input. Who asks is never taken from it. */
const schema: z.ZodType<Question> = z.union([
  z.object({
    kind: z.literal('permission'),
    names: z.array(z.enum(Object.keys(PERMISSIONS))).max(2),
    sysex: z.boolean().optional(),
  }),
  z.object({
    kind: z.enum(['clipboard-read', 'clipboard-write', 'passkey-get', 'passkey-create', 'screen', 'device', 'folder']),
  }),
  z.object({ kind: z.literal('open'), multiple: z.boolean() }),
  z.object({ kind: z.literal('save'), name: z.string() }),
  z.object({ kind: z.literal('print'), markup: z.string().optional() }),
]);

async function permissionFor(
  tab: SharedTab,
  relay: Relay,
  question: Question & { kind: 'permission' },
): Promise<PagePrompt | undefined> {
  const { origin: own, states } = await relay.call('standing', [question.names, question.sysex ?? false]);
  const top = URL.parse(tab.page.url())?.origin;
  const origin = top && top !== 'null' ? top : own;
  const names = question.names.filter(
    (name, index) =>
      states[index] === 'prompt' || (states[index] === 'denied' && wasRefused(tab.browser, origin, name)),
  );
  return names.length > 0 && origin !== 'null' ? new Permission(relay, { ...question, names }, origin) : undefined;
}

/** Undefined where the browser would show no prompt, because it already knows the answer. */
export async function promptFor(tab: SharedTab, relay: Relay, asked: unknown): Promise<PagePrompt | undefined> {
  const question = schema.parse(asked);
  if (question.kind === 'permission') return permissionFor(tab, relay, question);
  // Its frame may have gone already.
  if (question.kind === 'print') return new Print(relay, question, '');
  // Writing with no click needs the same permission as reading.
  const needs = question.kind.startsWith('clipboard') ? ['clipboard-read'] : [];
  const { origin, states, hasGesture, inOtherOrigin } = await relay.call('standing', [needs, false]);
  if (states.includes('denied')) return undefined;
  const mayPick = hasGesture && !inOtherOrigin;
  switch (question.kind) {
    // Asked even if the person has granted the permission, since the real clipboard holds their data.
    case 'clipboard-read':
      return new ClipboardRead(relay, question, origin);
    case 'clipboard-write':
      return states.includes('granted') ? undefined : new ClipboardWrite(relay, question, origin);
    case 'passkey-get':
    case 'passkey-create':
      return new Passkey(relay, question, origin);
    case 'screen':
    case 'device':
      return hasGesture ? new Chooser(relay, question, origin) : undefined;
    case 'open':
    case 'folder':
      return mayPick ? new OpenPicker(relay, question, origin) : undefined;
    case 'save':
      return mayPick ? new SavePicker(relay, question, origin) : undefined;
  }
}

import { randomUUID } from 'node:crypto';
import { installScript, PageObject } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';
import type { FromRelay } from '../page/messages.ts';
import type * as methods from '../page/relay.ts';
import relaySource from '../page/relay.ts?script';
import wrappersSource from '../page/wrappers.ts?script';

type Methods = typeof methods;

const CHANNEL = randomUUID();
const WORLD = `szkrabok-prompts-${randomUUID()}`;
const SCRIPT_NAME = randomUUID();
const BINDING = 'toDriver';

export const WRAPPERS = `${wrappersSource}.install("${CHANNEL}", "${SCRIPT_NAME}")\n//# sourceURL=${SCRIPT_NAME}\n`;

/** The driver's end of page/relay.ts in one document. */
export class Relay {
  private readonly global: PageObject;

  constructor(
    readonly cdp: CDPSession,
    contextId: number,
  ) {
    this.global = PageObject.globalOf(cdp, contextId);
  }

  /** With `gesture`, the page may do what needs a click, as it may after a person has answered a prompt. */
  call<Name extends keyof Methods>(
    name: Name,
    args: Parameters<Methods[Name]>,
    gesture = false,
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    return (gesture ? this.global.withGesture() : this.global).invoke(`relay.${name}`, ...args);
  }
}

export interface RelayListener {
  started(relay: Relay): void;
  heard(relay: Relay, message: FromRelay): void;
  ended(relay: Relay): void;
}

/** Starts a relay in each document of the session, present and future. */
export function startRelays(cdp: CDPSession, listener: RelayListener): Promise<unknown> {
  return installScript(cdp, WORLD, {
    source: `globalThis.relay ?? (globalThis.relay = ${relaySource}).start("${CHANNEL}", "${BINDING}")`,
    binding: BINDING,
    create({ contextId }) {
      const relay = new Relay(cdp, contextId);
      listener.started(relay);
      return relay;
    },
    heard: (relay, message: FromRelay) => listener.heard(relay, message),
    ended: (relay) => listener.ended(relay),
  });
}

/** Puts the wrappers in the documents that the session has now. */
export async function wrapPresentDocuments(cdp: CDPSession): Promise<void> {
  const added = await cdp.send('Page.addScriptToEvaluateOnNewDocument', { source: WRAPPERS, runImmediately: true });
  await cdp.send('Page.removeScriptToEvaluateOnNewDocument', added);
}

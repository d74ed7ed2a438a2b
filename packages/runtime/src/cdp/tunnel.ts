import type { Browser, CDPSession } from 'playwright-core';
import { bestEffort } from './client.ts';
import type { Wire } from './wire.ts';

/** Chromium exits when its pipe is sent a message of 100 MiB. */
const MOST_BYTES = 99 * 2 ** 20;
const TOO_LARGE = { code: -32000, message: 'Chromium takes no command of over 99 MiB. Send the data in parts.' };

/** Wrapping escapes the message again, to at most three bytes for each character. */
const isTooLarge = (message: string): boolean =>
  message.length * 3 > MOST_BYTES && Buffer.byteLength(JSON.stringify(message)) > MOST_BYTES;

/**
 * A full DevTools connection inside Playwright's own, so that the browser needs no debugging port. Playwright does not forward
 * commands for child sessions. Attaching to the browser target with `flatten: false` avoids that limit, because it wraps every
 * message in an ordinary command or event.
 */
export async function openTunnel(browser: Browser, through?: CDPSession): Promise<Wire> {
  const session = through ?? (await browser.newBrowserCDPSession());
  const { targetInfo } = await session.send('Target.getTargetInfo');
  const { sessionId } = await session.send('Target.attachToTarget', { targetId: targetInfo.targetId, flatten: false });
  let open = true;
  const close = (): void => {
    if (!open) return;
    open = false;
    browser.off('disconnected', close);
    session.detach().catch(bestEffort);
    wire.onclose?.();
  };
  const wire: Wire = {
    send(command) {
      const message = JSON.stringify(command);
      if (isTooLarge(message)) wire.onmessage?.({ id: command.id, sessionId: command.sessionId, error: TOO_LARGE });
      else session.send('Target.sendMessageToTarget', { sessionId, message }).catch(close);
    },
    close,
  };
  session.on('Target.receivedMessageFromTarget', ({ message }) => open && wire.onmessage?.(JSON.parse(message)));
  browser.on('disconnected', close);
  return wire;
}

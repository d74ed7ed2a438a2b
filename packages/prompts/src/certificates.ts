/** Lets the origins in `allowUntrusted` through with a certificate that the browser does not trust. */
import { logFailure, matchesOrigin, type Policy, type SharedTab } from '@szkrabok/driver';
import type { CDPSession } from 'playwright-core';

/** The tabs whose certificate errors each session handles. */
const deciding = new WeakMap<CDPSession, Set<SharedTab>>();

function allows(policy: Policy | undefined, address: string): boolean {
  const url = URL.parse(address.replace(/^wss:/, 'https:'));
  return url !== null && (policy?.allowUntrusted ?? []).some((origin) => matchesOrigin(origin, url));
}

/** Handling certificate errors turns off the browser's own warning page, so it is done only for a tab with `allowUntrusted`. */
export async function decideCertificates(cdp: CDPSession, tab: SharedTab, wanted: boolean): Promise<void> {
  const on = wanted && (tab.policy?.allowUntrusted.length ?? 0) > 0;
  const tabs = deciding.get(cdp) ?? new Set();
  if (on === tabs.has(tab)) return;
  if (!deciding.has(cdp)) {
    deciding.set(cdp, tabs);
    cdp.on('Security.certificateError', ({ eventId, requestURL, errorType }) => {
      const action = [...tabs].some(({ policy }) => allows(policy, requestURL)) ? 'continue' : 'cancel';
      if (action === 'cancel') for (const { traffic } of tabs) traffic.refused(requestURL, `net::${errorType}`);
      cdp.send('Security.handleCertificateError', { eventId, action }).catch(logFailure);
    });
  }
  tabs[on ? 'add' : 'delete'](tab);
  if (tabs.size === 0) await cdp.send('Security.disable');
  else
    await Promise.all([
      cdp.send('Security.enable'),
      cdp.send('Security.setOverrideCertificateErrors', { override: true }),
    ]);
}

/** What DevTools lists under Issues. Chromium gives codes and no sentences. */
import { maskAddresses, shorten } from '@szkrabok/driver';
import type { Issue } from '../protocol.ts';

interface Details {
  cookie?: { name: string; domain: string };
  rawCookieLine?: string;
  operation?: string;
  cookieExclusionReasons?: string[];
  request?: { url: string };
  url?: string;
  isReportOnly?: boolean;
  sourceCodeLocation?: { url: string };
}

/** Chromium logs these in the console too, in whole sentences. */
const LOGGED = new Set(['CorsIssue', 'ContentSecurityPolicyIssue', 'MixedContentIssue']);

const words = (code: string): string => code.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

export function describeIssue({ code, details }: Issue): { level: 'warning' | 'info'; text: string } | undefined {
  if (LOGGED.has(code)) return undefined;
  const facts = (Object.values(details)[0] ?? {}) as Details;
  const address = facts.request?.url ?? facts.url ?? facts.sourceCodeLocation?.url;
  const where = address ? ` (${shorten(maskAddresses(address), 150)})` : '';
  if (code === 'CookieIssue') {
    const { cookie, rawCookieLine = '', operation, cookieExclusionReasons: reasons = [] } = facts;
    const name = cookie?.name ?? /^([^=;]*)=/.exec(rawCookieLine)?.[1] ?? '';
    const what = `Cookie ${JSON.stringify(name)} was not ${operation === 'SetCookie' ? 'stored' : 'sent'}`;
    const why = reasons.map((reason) => reason.replace(/^Exclude/, '')).join(', ');
    return why ? { level: 'warning', text: `${what}: ${why}${where}` } : undefined;
  }
  const causes = Object.entries(facts).flatMap(([key, value]) =>
    /(type|reason|error)$/i.test(key) && typeof value === 'string' ? value : [],
  );
  return {
    level: /Blocked|Loading|Rejection/.test(code) ? 'warning' : 'info',
    text: `${[code === 'GenericIssue' ? 'Issue' : `Issue, ${words(code.replace(/Issue$/, ''))}`, ...causes].join(': ')}${where}`,
  };
}

import { parseOriginPattern, type Settings, SzkrabokError } from '@szkrabok/runtime/admin';
import { isViewAddress, VIEW_REFUSAL } from './view-address.ts';

export type Policy = Settings['policy'];

const DEFAULT_PORTS: Record<string, string> = { 'http:': '80', 'https:': '443' };
/** They make no request of their own, and hold only what the agent or an allowed page put there. */
const LOCAL_SCHEMES = new Set(['about:', 'data:', 'chrome-error:']);

/** Without a scheme a pattern takes any scheme and port; with one and no port, that scheme's own port. */
export function matchesOrigin(pattern: string, url: URL): boolean {
  const parsed = parseOriginPattern(pattern);
  if (!parsed) throw new SzkrabokError('bad_config', `${JSON.stringify(pattern)} is no origin. Correct the config.`);
  const { protocol, host, subdomains, port } = parsed;
  const hostname = url.hostname.replace(/\.$/, '');
  const ownPort = DEFAULT_PORTS[url.protocol];
  return (
    (protocol === undefined || protocol === url.protocol) &&
    (host === '*' || (subdomains ? hostname.endsWith(`.${host}`) : hostname === host)) &&
    (port === '*' || (port === undefined && protocol === undefined) || (port ?? ownPort) === (url.port || ownPort))
  );
}

export const restrictsOrigins = ({ allow, deny }: Policy): boolean => allow.length + deny.length > 0;

/** Why the policy forbids the URL, or undefined if it does not. */
export function refusal(policy: Policy, address: string): string | undefined {
  const url = URL.parse(address.replace(/^(view-source:|blob:(?=http)|filesystem:)+/i, ''));
  if (!url || LOCAL_SCHEMES.has(url.protocol) || url.protocol === 'blob:') return undefined;
  if (url.protocol === 'file:') {
    return policy.fileUrls
      ? undefined
      : 'file: URLs are off. Serve the folder over HTTP, or set fileUrls = true under [policy].';
  }
  if (isViewAddress(url)) return VIEW_REFUSAL;
  const origin = `${url.protocol}//${url.host}`;
  if (policy.deny.some((pattern) => matchesOrigin(pattern, url))) return `${origin} is on the deny list of [policy].`;
  if (policy.allow.length === 0 || policy.allow.some((pattern) => matchesOrigin(pattern, url))) return undefined;
  return `${origin} is not on the allow list of [policy], which has ${policy.allow.join(', ')}.`;
}

export function checkUrl(policy: Policy, url: string): void {
  const why = refusal(policy, url);
  if (why) throw new SzkrabokError('denied', why);
}

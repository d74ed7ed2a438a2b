import { fileURLToPath } from 'node:url';
import { isWithin, journalsFolder, parseOriginPattern, type Policy, SzkrabokError } from '@szkrabok/runtime/admin';
import { destination } from './link-destination.ts';
import { isViewAddress, VIEW_REFUSAL } from './view-address.ts';

export type { Policy };

const DEFAULT_PORTS: Record<string, string> = { 'http:': '80', 'https:': '443' };
/** A WebSocket has the origin of the HTTP request that opens it. */
const asHttp = (protocol: string): string => protocol.replace(/^ws/, 'http');
/** They make no request of their own, and hold only what the agent or an allowed page put there. */
const LOCAL_SCHEMES = new Set(['about:', 'data:', 'chrome-error:']);

/** Without a scheme a pattern takes any scheme and port; with one and no port, that scheme's own port. */
export function matchesOrigin(pattern: string, url: URL): boolean {
  const parsed = parseOriginPattern(pattern);
  if (!parsed) throw new SzkrabokError('bad_config', `${JSON.stringify(pattern)} is no origin. Correct the config.`);
  const { protocol, host, subdomains, port } = parsed;
  const hostname = url.hostname.replace(/\.$/, '');
  const ownPort = DEFAULT_PORTS[asHttp(url.protocol)];
  return (
    (protocol === undefined || protocol === url.protocol || protocol === asHttp(url.protocol)) &&
    (host === '*' || (subdomains ? hostname.endsWith(`.${host}`) : hostname === host)) &&
    (port === '*' || (port === undefined && protocol === undefined) || (port ?? ownPort) === (url.port || ownPort))
  );
}

export const restrictsOrigins = ({ allow, deny, own }: Policy): boolean =>
  allow.length + deny.length + own.allow.length > 0;

/** Whether the requests of a tab under this policy have to be looked at before they leave. */
export const restricts = (policy: Policy): boolean => policy.writes !== 'allow' || restrictsOrigins(policy);

function fileRefusal({ fileUrls }: Policy, url: URL): string | undefined {
  if (!fileUrls) return 'file: URLs are off. Serve the folder over HTTP, or set fileUrls = true under [policy].';
  const path = destination(fileURLToPath(url.href.replace(/%2f/gi, '/')));
  return isWithin(destination(journalsFolder()), path) ? 'The journal is for the person alone.' : undefined;
}

/** Why the policy forbids the URL, or undefined if it does not. */
export function refusal(policy: Policy, address: string): string | undefined {
  const url = URL.parse(address.replace(/^(view-source:|blob:(?=http)|filesystem:)+/i, ''));
  if (!url || LOCAL_SCHEMES.has(url.protocol) || url.protocol === 'blob:') return undefined;
  if (url.protocol === 'file:') return fileRefusal(policy, url);
  if (isViewAddress(url)) return VIEW_REFUSAL;
  const origin = `${url.protocol}//${url.host}`;
  if (policy.deny.some((pattern) => matchesOrigin(pattern, url))) return `${origin} is on the deny list of [policy].`;
  const list = [policy.own.allow, policy.allow].find(
    (all) => all.length > 0 && !all.some((each) => matchesOrigin(each, url)),
  );
  return list && `${origin} is not on the allow list of [policy], which has ${list.join(', ')}.`;
}

export function checkUrl(policy: Policy, url: string): void {
  const why = refusal(policy, url);
  if (why) throw new SzkrabokError('denied', why);
}

/** Loads that fail where a person would have been asked something. */

const UNTRUSTED = 'net::ERR_CERT_';
/** Of several CDP sessions that intercept a request, only the oldest gets its authentication challenge. That is Playwright, when it intercepts. */
const UNASKED = 'net::ERR_INVALID_AUTH_CREDENTIALS';

export const hasAdvice = (failure = ''): boolean => failure.includes(UNTRUSTED) || failure.includes(UNASKED);

/** Says why an address could not be loaded, and for those causes what to do. */
export function loadFailure(address: string, cause: string): string {
  const failure = `${address} could not be loaded: ${cause}`;
  if (cause === UNASKED)
    return `${failure}. It asks for HTTP authentication, which cannot be answered in a tab that has routes, or through a proxy with a password. Go there in a tab without them.`;
  if (!cause.startsWith(UNTRUSTED)) return failure;
  const origin = URL.parse(address)?.origin ?? address;
  return `${failure}. Its certificate is not trusted. If the server is the user's own, they can add allowUntrusted = ["${origin}"] under [policy] in the config.`;
}

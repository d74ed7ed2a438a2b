/** Masks credentials by the name that they go under, for values that nobody typed and so the Masker cannot know. */

const SECRET_NAME = String.raw`[\w.-]{0,40}(?:passw(?:or)?d|passphrase|secret|token|api[_-]?key|signature|credentials?|session[_-]?id)`;
const SECRET_HEADER = /auth|cookie|token|secret|key$|session|csrf|xsrf|passw|signature|credential|jwt/i;
const PARAMETER = new RegExp(String.raw`((?:^|[?&#])${SECRET_NAME}=)[^&#\s]+`, 'gi');
const PROPERTY = new RegExp(String.raw`("${SECRET_NAME}"\s*:\s*")(?:[^"\\]|\\.)+`, 'gi');

/** In a URL, a form or JSON. */
export const maskParameters = (text: string): string =>
  text
    .replace(/^(\w+:\/\/)[^/@\s]+@/, '$1***@')
    .replace(PARAMETER, '$1***')
    .replace(PROPERTY, '$1***');

export const maskHeaders = (headers: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [
      name,
      SECRET_HEADER.test(name) && !/^:authority$|^access-control-|^www-/i.test(name) ? '***' : maskParameters(value),
    ]),
  );

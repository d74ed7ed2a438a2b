/** Finds credentials in addresses and bodies, for values that nobody typed and so the Masker cannot know. */
import { unescape } from 'node:querystring';
import { isDistinctive, isLoginName, isSecret, isSecretHeader, isSurelySecret, TOKEN } from './classifier.ts';
import { VIEW_PATH } from './view-address.ts';

export const HIDDEN = '***';

/** Only this much of a value is classified, since its beginning shows its kind. */
const JUDGED_LENGTH = 2_000;
/** How many addresses may be wrapped in one another's parameters. */
const DEEPEST = 3;

// None of these patterns has the `u` flag, with which a value of some megabytes overflows the stack.
const NAME_PART = String.raw`[\w.$%:[\]\u00aa-\u1fff\u2e80-\ud7ff-]`;
const NAME = `(${NAME_PART}{1,100})`;
/** A pattern with three groups: what comes before the value, the name in that, and the value. */
const pair = (before: string, value: string): RegExp => new RegExp(`(${before})(${value})`, 'g');
const quoted = (mark: string): string => String.raw`[^${mark}\\\n]*(?:\\.[^${mark}\\\n]*){0,10000}`;

// The live view's address is given to an agent for passing on to the person.
const IN_ADDRESS = pair(
  String.raw`(?<=[?&#]|&amp;|\\u0026|;(?=jsessionid))(?<!${VIEW_PATH}\?)${NAME}=`,
  String.raw`(?!\$\{|=)[^&#\s"'<>\\](?:[^&#\s"'<>\\]*[^&#\s"'<>\\).,:;\]…])?`,
);
const IN_BODY = [
  pair(`^${NAME}=`, String.raw`[^&\s]+`),
  // JSON, also within a JSON string, and objects as the console prints them.
  pair(String.raw`(?<!${NAME_PART})${NAME}["']?\s{0,9}:\s{0,9}\[?\s{0,40}"`, quoted('"')),
  pair(String.raw`\\"${NAME}\\":\s?\\"`, String.raw`[^"\\]+`),
  pair(String.raw`(?<!${NAME_PART})${NAME}["']?:\s?'`, quoted("'")),
  pair(String.raw`"${NAME}\\?"\s{0,9}:\s{0,9}`, String.raw`\d{3,}`),
  pair(String.raw`"(?:name|key)":\s?"${NAME}",\s{0,40}"value":\s?"`, quoted('"')),
  // A multipart form.
  pair(String.raw`; name="${NAME}"\r\n(?:.{1,200}\r\n){0,3}\r\n`, String.raw`[^\r]+`),
  // XML, and a form or a meta tag in HTML.
  pair(`<${NAME}>`, '[^<]+(?=</)'),
  pair(String.raw`\bname=["']${NAME}["'][^<>]{0,200}?\b(?:value|content)=["']`, `[^"'<>]+`),
];
/** A list or an object in JSON that holds no other. Its strings are judged under its name too. */
const CONTAINER = pair(String.raw`"${NAME}":\s?(?=[[{])`, String.raw`.[^[\]{}]{0,5000}[\]}]`);
const STRING = /"((?:[^"\\]|\\.)*)"(\s*:)?/g;
const USER_PART =
  /(?<=\b[a-z][a-z\d+]{1,9}:\/\/)[^/?#@\s"'<>:]*:[^/?#@\s"'<>]+(?=@)|(?<=^[a-z]{2,9}:\/\/)[^/?#@\s]+(?=@)/g;
const ANY_TOKEN = new RegExp(TOKEN, 'g');
const TOKEN_IN_ADDRESS = new RegExp(`(?<=[/?#])(?:${TOKEN.source})`, 'g');

type Hide = (value: string) => string;

function maskPairs(text: string, pattern: RegExp, depth: number, hide: Hide = () => HIDDEN): string {
  return text.replace(pattern, (whole, before: string, name: string, value: string) => {
    const judged = value.slice(0, JUDGED_LENGTH);
    const decoded = unescape(judged);
    // A parameter may hold another address, or JSON, encoded or not.
    const wrapsOne = decoded !== judged && depth < DEEPEST && maskBody(decoded, depth + 1) !== decoded;
    const isNumber = /"\s*:\s*$/.test(before);
    if (wrapsOne || isSecret(unescape(name), decoded)) return before + (isNumber ? `"${HIDDEN}"` : hide(value));
    return pattern === IN_ADDRESS && depth < DEEPEST ? before + maskPairs(value, pattern, depth + 1, hide) : whole;
  });
}

/** The parts of an object have names of their own, so its name counts only if that speaks of a login. */
function maskParts(_: string, before: string, name: string, parts: string): string {
  const isList = parts.startsWith('[');
  const hides = (value: string): boolean => isSecret(name, value) && (isList || isLoginName(name));
  return (
    before +
    parts.replace(STRING, (whole, value: string, isKey?: string) => (!isKey && hides(value) ? `"${HIDDEN}"` : whole))
  );
}

const maskBody = (text: string, depth: number): string =>
  [IN_ADDRESS, ...IN_BODY]
    .reduce((masked, pattern) => maskPairs(masked, pattern, depth), text.replace(USER_PART, HIDDEN))
    .replace(CONTAINER, maskParts)
    .replace(ANY_TOKEN, HIDDEN);

/** Puts what `hide` gives in place of each token in the text's addresses, whole or not. */
export const replaceTokens = (text: string, hide: Hide): string =>
  maskPairs(text, IN_ADDRESS, 0, hide).replace(TOKEN_IN_ADDRESS, hide);

export const maskAddresses = (text: string): string => replaceTokens(text.replace(USER_PART, HIDDEN), () => HIDDEN);

/** For an address that is stored. Each part of its path is judged under the name of the part before it, as in `/reset/…`. */
export const maskPath = (address: string): string =>
  address.replace(/(?<=([^/]{0,100})\/)(?<!\/\/)[^/]+/g, (part, name: string) =>
    isDistinctive(part) && isSecret(name, part) ? HIDDEN : part,
  );

/** In a body or a logged message. */
export const maskCredentials = (text: string): string => maskBody(text, 0);

export const maskHeaders = (headers: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [
      name,
      isSecretHeader(name, value) ? HIDDEN : maskCredentials(value),
    ]),
  );

/** The parameters of an address that are credentials beyond doubt. */
export const credentialsIn = (address: string): { name: string; value: string }[] =>
  [...address.matchAll(IN_ADDRESS)]
    .map(([, , name = '', value = '']) => ({ name: unescape(name), value: unescape(value) }))
    .filter(({ name, value }) => isSurelySecret(name, value));

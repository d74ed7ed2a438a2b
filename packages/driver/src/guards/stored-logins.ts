/** Hides the stored values that may be logins. A login has no fixed name or form, so only what is plainly none shows. */

export const HIDDEN = '***';

const LOGIN_NAME =
  /auth|token|secret|sess|sid(?![a-z])|csrf|xsrf|passw|pwd|passphrase|signature|credential|jwt|bearer|log(ged)?.?in|remember|ticket|nonce|otp|mnemonic|seed|(api|access|private).?key|(?<![a-z])(key|pin|pass)(?![a-z])/i;
const WORDS = /[\w+=-]+/g;
const DATE = /^\d{4}-\d\d-\d\d(T\d\d)?$/;
/** A word, a language tag or a small number. */
const PLAIN_COOKIE = /^([A-Za-z][a-z]{0,11}|[A-Z]{2,3}|[a-z]{2}[-_][A-Za-z]{2}|\d{0,4})$/;

function looksRandom(word: string): boolean {
  if (word.length < 8 || DATE.test(word)) return false;
  const caseChanges = word.match(/[a-z][A-Z]/g)?.length ?? 0;
  return /\d/.test(word) || /[a-z]{20}/i.test(word) || caseChanges > word.length / 5 || word.length >= 32;
}

const holdsToken = (text: string): boolean =>
  (text.match(WORDS) ?? []).some(looksRandom) ||
  [...text.matchAll(/([\w.-]{1,60})=/g)].some(([, name = '']) => LOGIN_NAME.test(name));

export const cookieValue = (cookie: { name: string; value: string; httpOnly: boolean }): string =>
  cookie.httpOnly || LOGIN_NAME.test(cookie.name) || !PLAIN_COOKIE.test(cookie.value) ? HIDDEN : cookie.value;

/** A value of localStorage or sessionStorage. In JSON, each part is judged by itself. */
export function storedValue(name: string, value: string): string {
  if (LOGIN_NAME.test(name) && !/^(true|false|null|)$/.test(value)) return HIDDEN;
  let parsed: unknown;
  try {
    parsed = /^\s*[[{]/.test(value) ? JSON.parse(value) : undefined;
  } catch {
    // It only began like JSON, and is judged as text.
  }
  if (parsed === undefined) return holdsToken(value) ? HIDDEN : value;
  let hides = false;
  const judged = (key: string, part: unknown): unknown => {
    if (part === null || typeof part === 'boolean') return part;
    // A string may be JSON again, as redux-persist stores it.
    const shown = typeof part === 'string' ? storedValue(key, part) : LOGIN_NAME.test(key) ? HIDDEN : part;
    hides ||= shown !== part;
    return shown;
  };
  const shown = JSON.stringify(parsed, judged);
  return hides ? shown : value;
}

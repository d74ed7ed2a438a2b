/** Hides the stored values that may be logins. */
import { isLoginName, mayBeLogin, mayBeLoginCookie } from './classifier.ts';
import { HIDDEN } from './credentials.ts';

export const cookieValue = (cookie: { name: string; value: string; httpOnly: boolean }): string =>
  cookie.httpOnly || mayBeLoginCookie(cookie.name, cookie.value) ? HIDDEN : cookie.value;

/** A value of localStorage or sessionStorage. In JSON, each part is judged by itself. */
export function storedValue(name: string, value: string): string {
  let parsed: unknown;
  try {
    parsed = /^\s*[[{]/.test(value) ? JSON.parse(value) : undefined;
  } catch {
    // It only began like JSON, and is judged as text.
  }
  if (parsed === undefined) return mayBeLogin(name, value) ? HIDDEN : value;
  if (isLoginName(name)) return HIDDEN;
  let hides = false;
  const judged = (key: string, part: unknown): unknown => {
    if (part === null || typeof part === 'boolean') return part;
    // A string may be JSON again, as redux-persist stores it.
    const shown = typeof part === 'string' ? storedValue(key, part) : isLoginName(key) ? HIDDEN : part;
    hides ||= shown !== part;
    return shown;
  };
  const shown = JSON.stringify(parsed, judged);
  return hides ? shown : value;
}

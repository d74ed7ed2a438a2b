/** What a page shows of whether its user is logged in. */
import { LOGIN_ADDRESS, LOGOUT_ADDRESS } from '../../traffic/login-address.ts';
import { isRendered } from '../dom/visibility.ts';
import { asksForLogin, queryMet } from './subject.ts';

/** A page with more text may have a login form beside its real content. */
const LITTLE_TEXT = 1_500;
/** Such controls are in a page's header or its footer. */
const AT_EACH_END = 400;
const WORDS = 20;

/** `asked` is a login page. `out` offers a way to log in, and `in` a way to log out. */
export type LoginState = 'asked' | 'out' | 'in' | 'unknown';

function controlsFor(pattern: RegExp): Element[] {
  const all = queryMet(document, 'a,button,form[action],[role=menuitem]');
  return [...all.slice(0, AT_EACH_END), ...all.slice(AT_EACH_END).slice(-AT_EACH_END)].filter((control) => {
    const words = (control.ariaLabel ?? control.textContent).trim();
    const address = control.getAttribute('href') ?? control.getAttribute('action') ?? '';
    // An article may have the word in the middle of its address.
    const parts = address.split(/[/?&=#]|\.\w+/);
    return (
      (words.length < WORDS && pattern.exec(words)?.index === 0) ||
      parts.some((part) => pattern.exec(part)?.[0] === part)
    );
  });
}

export function isLoginPage(): boolean {
  const isAtLogin = LOGIN_ADDRESS.test(location.pathname + location.hash);
  const hasForm = asksForLogin();
  if (!hasForm && !isAtLogin) return false;
  const isBare = (): boolean => document.body.innerText.length < LITTLE_TEXT;
  // A login in two steps, or with a password alone, has one field.
  const hasField = (): boolean =>
    queryMet(document, 'input[type=password],input[type=email],input[autocomplete~=username]').some(isRendered);
  return (hasForm ? isAtLogin || isBare() : hasField() && isBare()) && controlsFor(LOGOUT_ADDRESS).length === 0;
}

export function loginState(): LoginState {
  if (isLoginPage()) return 'asked';
  if (controlsFor(LOGOUT_ADDRESS).length > 0) return 'in';
  return controlsFor(LOGIN_ADDRESS).some(isRendered) ? 'out' : 'unknown';
}

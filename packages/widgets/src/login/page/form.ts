/** Recognises the parts of a login form, and what a page says after one was sent. */
import {
  askedIn,
  CLASS_SELECTORS,
  hasRoom,
  isOpaque,
  isParked,
  queryDeep,
  squash,
  type Walker,
} from '@szkrabok/driver/page';

const USERNAME = /user|e-?mail|login|account|identifier|phone|member/i;
const SUBMIT = /\b(sign|log) ?(in|on)\b|\b(login|continue|next|verify|submit|enter)\b/i;
const NOT_SUBMIT = /\b(with|forgot|reset|show|hide|cancel|back|create|register|sign ?up|passkey|sso)\b/i;
const REFUSAL =
  /\b(invalid|incorrect|wrong|failed|denied|locked|disabled|suspended|unknown|unauthori[sz]ed|not (found|match|recogni[sz]ed|valid|exist)|too many|try again|couldn.t|could not)\b/i;

export interface LoginForm {
  username?: number;
  password?: number;
  /** A field for a second factor. */
  code?: number;
  /** That field says that it takes a one-time code, and is not just called "code". */
  isOneTime: boolean;
  submit?: number;
  /** What the page says that reads as a refusal. */
  refusal?: string;
}

/** A login that asks for the name first keeps a hidden password field, for password managers, and the other way round. */
const isShown = (element: Element): boolean =>
  isOpaque(element) && hasRoom(element) && !isParked(element) && !element.closest('[aria-hidden=true]');

const cluesOf = (input: HTMLInputElement): string[] =>
  [
    input.type,
    input.autocomplete,
    input.name,
    input.id,
    input.placeholder,
    input.ariaLabel,
    input.labels?.[0]?.textContent,
  ].map((clue) => clue?.trim() ?? '');

const precedes = (a: Node, b: Node): boolean =>
  Boolean(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING);

function submitFor(field: HTMLInputElement): Element | undefined {
  const wordsOf = (button: Element): string =>
    squash(`${button.textContent} ${button.ariaLabel ?? ''} ${button.getAttribute('value') ?? ''}`);
  const buttons = queryDeep(field.form ?? document, 'button,input[type=submit],input[type=image],[role=button]').filter(
    (button) => isShown(button) && precedes(field, button) && !NOT_SUBMIT.test(wordsOf(button)),
  );
  return (
    buttons.find((button) => SUBMIT.test(wordsOf(button))) ??
    (field.form ? buttons.find((button) => (button as HTMLButtonElement).type === 'submit') : undefined)
  );
}

function refusalShown(): string | undefined {
  const messages = queryDeep<HTMLElement>(document, `[role=alert],[aria-live],${CLASS_SELECTORS.refusal}`);
  const lines = document.body?.innerText.split('\n').filter(Boolean) ?? [];
  // On a page with more to say, such words may be about anything.
  const said = [...messages.filter(isShown).map((message) => message.innerText), ...(lines.length <= 15 ? lines : [])];
  return said.map(squash).find((text) => text.length < 300 && REFUSAL.test(text));
}

export function findLoginForm(walker: Walker): LoginForm {
  const inputs = queryDeep<HTMLInputElement>(document, 'input').filter(
    (input) => isShown(input) && !input.disabled && !input.readOnly,
  );
  const passwords = inputs.filter(
    (input) => input.type === 'password' || input.autocomplete.includes('current-password'),
  );
  // A form with two password fields signs up, or changes a password.
  const alone = (input: HTMLInputElement): boolean =>
    !input.autocomplete.includes('new-password') &&
    passwords.every((other) => other === input || other.form !== input.form);
  const password = passwords.find(alone) ?? passwords[0];
  const texts = inputs.filter((input) => /^(text|email|tel|number)$/.test(input.type) && !passwords.includes(input));
  const oneTime = texts.find((input) => askedIn(input) === 'code');
  const near = texts.filter((input) =>
    password ? input.form === password.form && precedes(input, password) : input !== oneTime,
  );
  const named = near.filter(
    (input) =>
      cluesOf(input).some((clue) => USERNAME.test(clue)) &&
      !cluesOf(input).some((clue) => /search|newsletter|subscribe/i.test(clue)),
  );
  const username = password ? (named.at(-1) ?? near.at(-1)) : named[0];
  const code = oneTime ?? texts.find((input) => cluesOf(input).some((clue) => /^code$/i.test(clue)));
  const last = password ?? username ?? code;
  const [usernameId, passwordId, codeId, submitId] = [username, password, code, last && submitFor(last)].map(
    (element) => element && walker.idOf(element),
  );
  return {
    username: usernameId,
    password: passwordId,
    code: codeId,
    isOneTime: oneTime !== undefined,
    submit: submitId,
    refusal: refusalShown(),
  };
}

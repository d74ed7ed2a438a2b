/** Runs in an isolated world of every frame, from its start. It tells the driver of each password and code as it is typed. */
import { OVERLAY } from '../shared-names.ts';
import { namesOf } from '../controls/passwords.ts';
import { askedIn, notePasswordField, type SecretField, secretFieldOf } from '../controls/secret-fields.ts';
import { focused } from '../dom/tree.ts';
import { cover, readShown, uncover } from './cover.ts';
import { expectSecret, hasLegible, isStandIn, mark, noteOrdinary, startMarking } from './marks.ts';
import { post } from './messages.ts';

const fields: HTMLInputElement[][] = [];
const observed = new WeakSet<Node>();

/** The Show button may be pressed before anything is typed. */
const typeChanges = new MutationObserver((records) => {
  for (const { target, oldValue } of records) {
    if (oldValue?.toLowerCase() !== 'password' || !(target instanceof HTMLInputElement)) continue;
    notePasswordField(target);
    report(target, true);
  }
});

function observe(root: Node): void {
  if (observed.has(root)) return;
  observed.add(root);
  typeChanges.observe(root, { subtree: true, attributeFilter: ['type'], attributeOldValue: true });
}

/** A timesheet has a row of narrow fields too, but does not move the focus along by itself. */
const isPlainRow = ({ inputs }: SecretField, target: Element): boolean =>
  inputs.length > 1 &&
  focused() === target &&
  !inputs.some((input) => input.maxLength === 1 || input.type === 'password' || askedIn(input));

/** A phone number begins as a code does. */
function withdraw(target: Element): void {
  const field = fields.findIndex((inputs) => inputs.length === 1 && inputs[0] === target);
  if (field >= 0) post({ type: 'withdrawn', field });
  noteOrdinary(target);
}

function report(target: Element, isFinal = false): void {
  const found = secretFieldOf(target);
  const [first] = found?.inputs ?? [];
  const known = fields.findIndex(([each]) => each === first);
  if (!found || !first || (known < 0 && isPlainRow(found, target))) return withdraw(target);
  const field = known >= 0 ? known : fields.push(found.inputs) - 1;
  const value = found.inputs.map((input) => input.value).join('');
  if (found.kind === 'password') mark(found.inputs, value);
  post({
    type: 'typed',
    field,
    kind: found.kind,
    isDoubtful: found.isDoubtful,
    value,
    names: namesOf(first),
    isFinal,
    at: Date.now(),
  });
}

function reportPasswords(root: ParentNode): void {
  for (const input of root.querySelectorAll<HTMLInputElement>('input[type=password]'))
    if (input.value) report(input, true);
}

/** Elements that take typing though they are no field, and so may hide a closed shadow root. */
const hosts: Element[] = [];
const asked = new WeakSet<Element>();

function askAbout(target: Element): void {
  const isOpen = target.shadowRoot || target.matches('input, textarea, select, :read-write');
  if (isOpen || asked.has(target) || target.localName === OVERLAY) return;
  asked.add(target);
  hosts.push(target);
  post({ type: 'host' });
}

function listen(root: Window | ShadowRoot): void {
  // A password manager's events are not trusted ones, so all are heard.
  const on = (types: string[], listener: (target: Element, event: Event) => void): void => {
    const hear = (event: Event): void => {
      const [target] = event.composedPath();
      if (target instanceof Element) listener(target, event);
    };
    for (const type of types) root.addEventListener(type, hear, { capture: true, passive: true });
  };
  const isKnown = (target: Element): boolean => fields.flat().includes(target as HTMLInputElement);
  on(['beforeinput'], (target) => target instanceof HTMLInputElement && isStandIn(target) && notePasswordField(target));
  on(['input'], (target) => (target instanceof HTMLInputElement ? report(target) : askAbout(target)));
  on(['change', 'focusout'], (target) => isKnown(target) && report(target, true));
  on(
    ['keydown'],
    (target, event) => (event as KeyboardEvent).key === 'Enter' && isKnown(target) && report(target, true),
  );
  // A page that spreads a pasted or typed code over its boxes sets their values itself, with no event.
  on(['keydown', 'input', 'paste'], (target) => {
    if (Number(secretFieldOf(target)?.inputs.length) > 1) setTimeout(report, 0, target);
  });
  on(['submit'], reportPasswords);
  on(['pointerdown', 'focusin'], (_, event) => {
    for (const node of event.composedPath()) if (node instanceof ShadowRoot) observe(node);
  });
  on(
    ['focusin'],
    (target) => (target as HTMLElement).tabIndex < 0 && !target.hasAttribute('tabindex') && askAbout(target),
  );
}

/** The document, or a closed shadow root that the driver has found. */
function enter(root: Document | ShadowRoot): void {
  observe(root);
  listen(root instanceof ShadowRoot ? root : window);
  reportPasswords(root);
  if (root instanceof ShadowRoot && root.activeElement) askAbout(root.activeElement);
}

const api = {
  enter,
  nextHost: (): Element | undefined => hosts.shift(),
  cover,
  uncover,
  readShown,
  hasLegible,
  expectSecret,
  origin: (): string => origin,
  /** For a code, once the driver knows that no client typed it. */
  mark: (field: number): void => mark(secretFieldOf(fields[field]?.[0]) ? (fields[field] ?? []) : []),
};

export type Api = typeof api;

export function start(secretEvent: string): Api {
  if ((frameElement?.getRootNode() as Partial<ShadowRoot> | undefined)?.host?.localName === OVERLAY) return api;
  startMarking(secretEvent);
  enter(document);
  return api;
}

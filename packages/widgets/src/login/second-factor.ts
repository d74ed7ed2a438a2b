/** Gets a login through the site's question for a one-time code. */
import { awaitUnusedCode, mayBeTypedOn, quote, type Tab } from '@szkrabok/driver';
import { type Found, lookUntil } from './look.ts';
import { asksForCode, type Credentials, failure, send } from './send.ts';

const originOf = async ({ world, code }: Found): Promise<string> =>
  (await world.call('inspectField', code as number)).origin;

/** The TOTP secrets that may be typed there. Only one that lists its origins is known to be the site's own. */
function totpsFor({ call }: Tab, origin: string): { text: string; isOwn: boolean }[] {
  return Object.entries(call.settings.secrets)
    .filter(([, secret]) => secret.isTotp && mayBeTypedOn(secret, origin))
    .map(([name, { origins }]) => ({ text: `{{${name}}}`, isOwn: origins !== undefined }));
}

function ownTotp(tab: Tab, origin: string): string | undefined {
  const own = totpsFor(tab, origin).filter(({ isOwn }) => isOwn);
  return own.length === 1 ? own[0]?.text : undefined;
}

function needsCode(tab: Tab, origin: string): Promise<Error> {
  const names = totpsFor(tab, origin).map(({ text }) => text);
  const offer =
    names.length > 0 ? ` If ${names.join(' or ')} is this account's, log in again with it as the code.` : '';
  const lead = `Not logged in yet: the site asks for a code. Have the person enter it, with session_ask.${offer}`;
  return failure(tab, 'needs_code', lead);
}

async function awaitCode(tab: Tab, code: string, origin: string): Promise<void> {
  if ((await awaitUnusedCode(tab.call, code, origin)) !== 'late') return;
  const lead = `Not logged in yet: the current ${code} has been used, and the next comes too late for this call. Log in again.`;
  throw await failure(tab, 'needs_code', lead);
}

/** The code for a form that asks for one beside the password, once it is ready to be typed. */
export async function codeBesidePassword(tab: Tab, form: Found, given?: string): Promise<string | undefined> {
  if (form.code === undefined || form.code === form.username) return undefined;
  const origin = await originOf(form);
  const code = given ?? (form.isOneTime ? ownTotp(tab, origin) : undefined);
  if (code !== undefined) await awaitCode(tab, code, origin);
  return code;
}

/** Sends a code, and gives the page that follows, with the site's reason if it still asks for one. */
async function tryCode(tab: Tab, form: Found, values: Credentials): Promise<{ after: Found; refusal?: string }> {
  const address = tab.page.url();
  // The page behind a login may have a field called "code" for something else.
  const stillAsks = (found: Found): boolean => asksForCode(found) && (found.isOneTime || tab.page.url() === address);
  const refused = await send(tab, values);
  const isDecided = (found: Found): unknown =>
    refused ?? (!stillAsks(found) || (found.refusal && (found.refusal !== form.refusal || found.world !== form.world)));
  const after = await lookUntil(tab, tab.budgets.server, isDecided);
  if (!stillAsks(after)) return { after: { ...after, code: undefined } };
  return {
    after,
    refusal: after.refusal ? `The page says ${quote(after.refusal)}.` : (refused ?? 'It still asks for one.'),
  };
}

/** Answers the form's question for a code, or throws. It gives the page that follows. */
export async function passSecondFactor(tab: Tab, form: Found, given: Credentials): Promise<Found> {
  const origin = await originOf(form);
  const code = given.code ?? ownTotp(tab, origin);
  if (code === undefined) throw await needsCode(tab, origin);
  await awaitCode(tab, code, origin);
  let tried = await tryCode(tab, form, { ...given, code });
  // The person, or another profile, may have used that code. One more try is too few to lock an account.
  if (tried.refusal && (await awaitUnusedCode(tab.call, code, origin)) === 'ready')
    tried = await tryCode(tab, tried.after, { ...given, code });
  if (!tried.refusal) return tried.after;
  throw await failure(tab, 'login_failed', `Not logged in: the site did not take the code. ${tried.refusal}`);
}

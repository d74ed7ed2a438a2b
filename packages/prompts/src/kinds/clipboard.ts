/** A page that reads the clipboard gets what the client gives or has copied, and never what the person has there. */
import { quote, type SharedTab, shorten, type Tab, type TabUser, withSecrets } from '@szkrabok/driver';
import { PagePrompt } from '../prompt/page-prompt.ts';
import type { Answering } from '../prompt/prompt.ts';

const SHOWN = 300;
const lastCopied = new WeakMap<TabUser, { text: string; origin: string | undefined }>();

export function noteCopy(tab: SharedTab, text: string): void {
  for (const member of tab.browser.members)
    if (member.current === tab) lastCopied.set(member, { text, origin: URL.parse(tab.page.url())?.origin });
  // Masked before it is cut, since the masker would not recognise half a secret.
  const masked = tab.browser.masker.text(text);
  const rest =
    masked.length > SHOWN
      ? ` (${text.length} characters: extract_evaluate navigator.clipboard.readText() gives them all)`
      : '';
  tab.notify(`Copied to the clipboard: ${quote(shorten(masked, SHOWN))}${rest}`, { topic: 'copied' });
}

/** What the client last copied; with `origin`, only if it copied that there. */
export async function copiedBy({ call }: Tab, origin?: string): Promise<string | undefined> {
  const copied = lastCopied.get(await call.member());
  return origin === undefined || origin === copied?.origin ? copied?.text : undefined;
}

export class ClipboardRead extends PagePrompt {
  readonly readsClipboard = true;
  protected readonly choices =
    'Answer with interact_dialog: accept gives it your text, or else what you last copied here.';

  type = (): string => 'permission';

  message = (): string => `${this.origin} asks for permission to read the clipboard`;

  async prepare(tab: Tab, accept: boolean, given: string | undefined): Promise<Answering> {
    if (!accept) return this.refusal('Denied reading the clipboard.');
    const text = await (given === undefined ? copiedBy(tab) : withSecrets(tab.call, given, this.origin, false));
    return (did) => {
      const what =
        given !== undefined ? 'your text' : text ? 'what you last copied' : 'no text, as you have copied none,';
      did(`Gave the page ${what} as the clipboard.`);
      return this.send({ kind: 'text', text: text ?? '' });
    };
  }
}

export class ClipboardWrite extends PagePrompt {
  protected readonly choices = 'Answer with interact_dialog.';

  type = (): string => 'permission';

  message = (): string => `${this.origin} asks for permission to copy to the clipboard`;

  prepare(_: Tab, accept: boolean): Answering {
    if (!accept) return this.refusal('Denied copying to the clipboard.');
    return (did) => {
      did('Allowed this copy.');
      return this.send({ kind: 'pass' }, true);
    };
  }
}

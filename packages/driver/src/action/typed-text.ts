import { SzkrabokError } from '@szkrabok/runtime/admin';
import { specVariable } from '../client/secret-values.ts';
import { fillSecrets, SECRET_NAME, secretNamed } from '../client/secrets.ts';
import type { Tab } from '../client/tab.ts';
import type { Value } from '../steps/step.ts';

/** The text of an action, as the page gets it and as a step records it. */
export interface TypedText {
  value: string;
  /** The text with each secret replaced by the name of an environment variable. */
  recorded(): Value;
}

/** What has to be known of the place that text goes to. */
interface Destination {
  origin: string;
  password: boolean;
  /** It asks for a one-time code. */
  oneTime?: boolean;
  names?: string[];
}

function withVariables({ call, client, browser }: Tab, text: string, value: string, place: Destination): Value {
  const parts = text
    .split(SECRET_NAME)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      const secret = secretNamed(call, part);
      return secret ? { secret: specVariable(part, secret) } : `{{${part}}}`;
    })
    .filter((part) => part !== '');
  const isSecret = place.password || place.oneTime || browser.masker.text(text) !== text;
  if (isSecret && client.history && parts.some((part) => typeof part === 'string'))
    return [{ secret: client.history.variableFor(value, place.oneTime ? 'code' : 'password') }];
  return parts.every((part) => typeof part === 'string') ? text : parts;
}

/** `verbatim` types `{{NAME}}` as it stands, for text that is not the caller's own. */
export async function typedText(tab: Tab, place: Destination, text: string, verbatim = false): Promise<TypedText> {
  const { origin, password, names, oneTime } = place;
  const pageOrigin = (): string | undefined => URL.parse(tab.page.url())?.origin;
  const before = pageOrigin();
  const { value, secrets } = verbatim
    ? { value: text, secrets: [] }
    : await fillSecrets(tab.call, text, origin, password);
  // A program may wait long to be unlocked, and keys go to whatever page is there by then.
  if (secrets.length > 0 && pageOrigin() !== before)
    throw new SzkrabokError(
      'navigated',
      'The tab went to another site while the secret was fetched. It was not typed.',
    );
  const { masker } = tab.browser;
  if (password) masker.add(value, { names });
  const shown = password ? [] : secrets;
  for (const secret of shown) masker.add(secret, { names, shown: true });
  tab.shared.secrets.expect(value, origin, shown);
  return {
    value,
    recorded: () => (!tab.step || (verbatim && !password && !oneTime) ? text : withVariables(tab, text, value, place)),
  };
}

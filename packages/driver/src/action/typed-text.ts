import { variableName } from '@szkrabok/runtime/admin';
import { SECRET_NAME, secretNamed, withSecrets } from '../client/secrets.ts';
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

function withVariables({ call, client, browser, page }: Tab, text: string, password: boolean, oneTime: boolean): Value {
  const parts = text
    .split(SECRET_NAME)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      const secret = secretNamed(call, part);
      return secret ? { secret: secret.env } : `{{${part}}}`;
    })
    .filter((part) => part !== '');
  const isSecret = password || oneTime || browser.masker.text(text) !== text;
  if (isSecret && client.history && parts.some((part) => typeof part === 'string'))
    return [
      { secret: client.history.variableFor(withSecrets(call, text, page.url(), false), oneTime ? 'code' : 'password') },
    ];
  return parts.every((part) => typeof part === 'string') ? text : parts;
}

/** `verbatim` types `{{NAME}}` as it stands, for text that is not the caller's own. */
export function typedText(
  tab: Tab,
  { origin, password, names, oneTime = false }: Destination,
  text: string,
  verbatim = false,
): TypedText {
  const value = verbatim ? text : withSecrets(tab.call, text, origin, password);
  const { masker } = tab.browser;
  if (password) masker.add(value, { names });
  const secrets = [...(verbatim || password ? [] : text.matchAll(SECRET_NAME))].flatMap(
    ([, name = '']) => tab.call.env[variableName(secretNamed(tab.call, name)?.env ?? '')] ?? [],
  );
  for (const secret of secrets) masker.add(secret, { names, shown: true });
  tab.shared.secrets.expect(value, origin, secrets);
  return {
    value,
    recorded: () =>
      !tab.step || (verbatim && !password && !oneTime) ? text : withVariables(tab, text, password, oneTime),
  };
}

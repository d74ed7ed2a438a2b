/** The text of a call as the page gets it, and as a spec would write it. */
import { variableName } from '@szkrabok/runtime/admin';
import { SECRET_NAME, secretNamed, withSecrets } from '../client/secrets.ts';
import type { Tab } from '../client/tab.ts';
import { literal } from '../client/trail.ts';
import type { Field } from '../page/fields.ts';

export interface TypedText {
  value: string;
  /** An expression for the value, which reads secrets from the environment. Empty if no steps are recorded. */
  code(): string;
}

function codeFor(tab: Tab, text: string, password: boolean, oneTime: boolean): string {
  const { trail } = tab.client;
  if (!trail) return '';
  const parts = text.split(SECRET_NAME).map((part, index) => {
    const secret = index % 2 === 1 ? secretNamed(tab.call, part) : undefined;
    return secret ? trail.variable(secret.env) : { text: index % 2 === 1 ? `{{${part}}}` : part };
  });
  const secret = password || oneTime || tab.session.masker.text(text) !== text;
  if (secret && parts.some((part) => typeof part !== 'string' && part.text))
    return trail.password(withSecrets(tab.call, text, tab.page.url(), false), oneTime ? 'code' : 'password');
  if (parts.every((part) => typeof part !== 'string')) {
    trail.assertions.noteTyped(text);
    return literal(text);
  }
  return parts.flatMap((part) => (typeof part === 'string' ? part : part.text ? literal(part.text) : [])).join(' + ');
}

/** `verbatim` types `{{NAME}}` as it stands, for text that is not the caller's own. */
export function typedText(
  tab: Tab,
  { origin, password, names, oneTime = false }: Pick<Field, 'origin' | 'password'> & Partial<Field>,
  text: string,
  verbatim = false,
): TypedText {
  const value = verbatim ? text : withSecrets(tab.call, text, origin, password);
  const { masker } = tab.session;
  if (password) masker.add(value, { names });
  const secrets = [...(verbatim || password ? [] : text.matchAll(SECRET_NAME))].flatMap(
    ([, name = '']) => tab.call.env[variableName(secretNamed(tab.call, name)?.env ?? '')] ?? [],
  );
  for (const secret of secrets) masker.add(secret, { names, shown: true });
  tab.shared.secrets.expect(value, origin, secrets);
  return {
    value,
    code: () => (verbatim && !password && !oneTime ? literal(text) : codeFor(tab, text, password, oneTime)),
  };
}

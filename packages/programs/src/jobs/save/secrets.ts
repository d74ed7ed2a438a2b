/** Keeps secrets out of a job's file. */
import { type Call, type History, replaceTokens } from '@szkrabok/driver';
import { refuse } from './request.ts';
/** Replaces each secret by its name under [secrets], or else by a new name, which it notes in `undeclared`. */
export function hiderFor(
  { client, settings }: Call,
  history: History | undefined,
  undeclared: Set<string>,
): (text: string, isPassword?: boolean) => string {
  const typed = new Map(history?.save().secrets);
  const names = new Map<string, string>();
  const placeholder = (value: string): string => {
    const stem = typed.get(value)?.includes('CODE') ? 'CODE' : 'PASSWORD';
    const name =
      names.get(value) ??
      [stem, ...Array.from({ length: 99 }, (_, at) => `${stem}_${at + 2}`)].find(
        (each) => !(each in settings.secrets) && !undeclared.has(each),
      );
    names.set(value, String(name));
    undeclared.add(String(name));
    return `{{${name}}}`;
  };
  return (text, isPassword) => {
    if (replaceTokens(text, () => '') !== text)
      refuse(
        'One of its addresses holds a token, which must not be written down and may not work twice. Reach that page by a click.',
      );
    const hidden = client.driver.masker.rewrite(text, ({ value, declared }) =>
      declared ? `{{${declared.name}}}` : placeholder(value),
    );
    return hidden === text && text && (isPassword || typed.has(text)) && !/^\{\{\w+\}\}$/.test(text)
      ? placeholder(text)
      : hidden;
  };
}

/** Finding an option by what a caller calls it, and the errors of choosing. */
import { plain, quote, shorten } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';

interface Named {
  label: string;
  value?: string;
  aliases?: string[];
}

/** Without case, spacing, and the flags, ticks and crosses that decorate a label. */
export const loose = (text: string): string =>
  text
    .replace(/[\p{So}\p{Co}\p{Cf}×]|\ufe0f/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase() || text.trim();

/** By label, then by value or another name, then by either whatever its case and spacing. Never by a part. */
export function pick<Choice extends Named>(options: Choice[], wanted: string): Choice | undefined {
  return (
    options.find(({ label }) => label === wanted) ??
    options.find(({ value, aliases }) => value === wanted || aliases?.includes(wanted)) ??
    options.find(({ label }) => loose(label) === loose(wanted)) ??
    options.find(({ aliases }) => aliases?.some((alias) => loose(alias) === loose(wanted)))
  );
}

/** Those that resemble what was wanted come first, since a long list is cut. */
export function noSuchOption(where: string, wanted: string, options: Named[]): SzkrabokError {
  const all = [...new Set(options.map(({ label }) => label))];
  const near = all.filter((label) => wanted.trim() && loose(label).includes(loose(wanted)));
  const labels = plain(shorten([...new Set([...near, ...all])].join(' | '), 1_000));
  return new SzkrabokError(
    'not_found',
    `${where} has no option ${quote(shorten(wanted, 60))}. ${labels ? `It has: ${labels}` : 'It shows none: click it, and look.'}`,
  );
}

export const disabledOption = (where: string, { label }: Named): SzkrabokError =>
  new SzkrabokError('blocked', `The option ${quote(label)} of ${where} is disabled.`);

export const notChosen = (where: string, wanted: string[], holds: string): SzkrabokError =>
  new SzkrabokError(
    'not_taken',
    `${where} did not keep ${quote(shorten(wanted.join(', '), 100))}: it holds ${holds}. The page refused the choice or set it back.`,
  );

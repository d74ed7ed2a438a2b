import { SzkrabokError } from '@szkrabok/driver';
import type { Language } from './declaration.ts';

const MAX_BYTES = 200;

export function languageOf(file: string): Language | undefined {
  return /\.(js|cljs)$/i.exec(file)?.[1]?.toLowerCase() as Language | undefined;
}

/**
 * The file, within the userscripts folder, for a name as its author wrote it. ClojureScript names are spelled as Epupp
 * spells them, like namespaces: "My Tools.dark-mode" is my_tools/dark_mode.cljs.
 */
export function fileNameFor(name: string, language: Language): string {
  if (/^[/.~]|^[a-z]:\/|\\|(^|\/)\.\.?(\/|$)/i.test(name.trim())) {
    throw new SzkrabokError('bad_name', `The name "${name}" leads out of the userscripts folder. Use a plain name.`);
  }
  const bare = name
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/\.(cljs|(user\.)?js)$/, '');
  const spelled = language === 'cljs' ? bare.replaceAll('.', '/').replaceAll('-', '_') : bare.replaceAll('.', '-');
  const parts = spelled.split('/').map((part) =>
    part
      .replace(/[^\p{L}\p{M}\p{N}\s_-]/gu, '')
      .trim()
      .replace(/\s+/g, language === 'cljs' ? '_' : '-'),
  );
  const path = parts.filter(Boolean).join('/');
  if (path === '' || Buffer.byteLength(path) > MAX_BYTES) {
    throw new SzkrabokError(
      'bad_name',
      `"${name.slice(0, 60)}" cannot name a userscript. Use 1 to ${MAX_BYTES} letters or digits.`,
    );
  }
  return `${path}.${language}`;
}

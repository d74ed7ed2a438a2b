/** A short non-cryptographic hash for comparing texts. Pages on plain HTTP have no crypto.subtle. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(16)}`;
}

/** Keeps only letters and digits, so that texts compare equal however an editor or Markdown renderer formats them. */
export function essence(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '') || text.replace(/\s+/g, '');
}

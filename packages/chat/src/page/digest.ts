/** Short and stable; it tells texts apart and keeps no secret. Pages on plain HTTP have no crypto.subtle. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(16)}`;
}

/** What is left of a text however an editor or a Markdown renderer lays it out. */
export function essence(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '') || text.replace(/\s+/g, '');
}

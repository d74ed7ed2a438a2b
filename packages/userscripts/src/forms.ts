import { faultAt, lineAt } from './declaration.ts';

/** A piece of Clojure source. A collection's `text` is its opening bracket. */
export interface Form {
  text: string;
  start: number;
  end: number;
  children?: Form[];
}

const TOKEN = /(?<blank>[\s,]+|(?:;|#!).*)|#_|#?"(?:[^"\\]+|\\[^])*(?<quote>"?)|[()[\]{}]|\\[^]|[^\s,;"\\()[\]{}]+/g;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** Drops each form that `#_` comments out. */
function withoutDiscarded(forms: Form[]): Form[] {
  let pending = 0;
  return forms.filter((form) => {
    if (form.text === '#_') pending++;
    else if (pending === 0) return true;
    else pending--;
    return false;
  });
}

/**
 * The brackets, strings and words of a Clojure file: enough to read a manifest, to say where a bracket is missing,
 * and to change one string in place, none of which should need an interpreter.
 */
export function readForms(source: string): Form[] {
  const top: Form[] = [];
  const open: Form[] = [];
  for (const { 0: text, index: start, groups } of source.matchAll(TOKEN)) {
    if (groups?.blank) continue;
    if (groups?.quote === '') throw faultAt(lineAt(source, start), 'this string is never closed.');
    const form: Form = { text, start, end: start + text.length };
    if (')]}'.includes(text)) {
      const closed = open.pop();
      if (!closed || CLOSERS[closed.text] !== text) {
        const what = closed ? `the ${closed.text} on line ${lineAt(source, closed.start)}` : 'anything';
        throw faultAt(lineAt(source, start), `this ${text} does not close ${what}.`);
      }
      Object.assign(closed, { end: form.end, children: withoutDiscarded(closed.children ?? []) });
      continue;
    }
    (open.at(-1)?.children ?? top).push(form);
    if (Object.hasOwn(CLOSERS, text)) open.push(Object.assign(form, { children: [] }));
  }
  const unclosed = open.pop();
  if (unclosed) throw faultAt(lineAt(source, unclosed.start), `this ${unclosed.text} is never closed.`);
  return withoutDiscarded(top);
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' };

/** The value of a string literal, or undefined for any other form. */
export function stringOf({ text }: Form): string | undefined {
  if (!text.startsWith('"')) return undefined;
  return text
    .slice(1, -1)
    .replace(/\\(u[\da-fA-F]{4}|[^])/g, (_, escape: string) =>
      escape.length > 1 ? String.fromCharCode(parseInt(escape.slice(1), 16)) : (ESCAPES[escape] ?? escape),
    );
}

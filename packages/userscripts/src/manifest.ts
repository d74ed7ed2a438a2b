import { type Declaration, emptyDeclaration, faultAt, lineAt, onLine, readRunAt } from './declaration.ts';
import { type Form, readForms, stringOf } from './forms.ts';
import { resolveLibraries } from './libraries.ts';
import { globToRegExp } from './patterns.ts';

function text(key: string, form: Form): string {
  const value = stringOf(form);
  if (value === undefined) throw new Error(`${key} takes text in straight double quotes ("), not ${form.text}.`);
  return value;
}

function texts(key: string, form: Form): string[] {
  return (form.children ?? [form]).map((item) => text(key, item).trim());
}

function readEntry(script: Declaration, key: string, value: Form): void {
  if (value.text === 'nil') return;
  switch (key) {
    case ':epupp/script-name':
      script.title = { text: text(key, value), start: value.start + 1, end: value.end - 1 };
      break;
    case ':epupp/description':
      script.description = text(key, value);
      break;
    case ':epupp/auto-run-match':
    case ':epupp/site-match':
      script.patterns.push(...texts(key, value));
      script.include = script.patterns.map(globToRegExp);
      break;
    case ':epupp/run-at':
      script.runAt = readRunAt(value.text.startsWith(':') ? value.text.slice(1) : text(key, value));
      break;
    case ':epupp/inject':
    case ':epupp/require':
      script.libraries = [...new Set([...script.libraries, ...resolveLibraries(texts(key, value))])];
      break;
    default:
      script.warnings.push(`${key} is not known, and is ignored.`);
  }
}

/** Reads the map that a ClojureScript file starts with, and checks that the brackets and strings of the rest close. */
export function readManifest(source: string): Declaration {
  const [first, second] = readForms(source);
  // Clojure prints a map whose keys share a namespace as #:epupp{:script-name ...}.
  const shortKeys = first?.text === '#:epupp';
  const map = shortKeys ? second : first;
  if (map?.text !== '{' || !map.children) {
    const example = '{:epupp/script-name "hello.cljs" :epupp/auto-run-match "https://example.com/*"}';
    throw faultAt(lineAt(source, first?.start ?? 0), `there is no manifest. Start with a map such as ${example}.`);
  }
  const script = emptyDeclaration();
  const seen = new Set<string>();
  const entries = map.children.filter((form) => form.text !== '#').values();
  for (const { text: written, start } of entries) {
    const key = shortKeys && !written.includes('/') ? `:epupp/${written.slice(1)}` : written;
    const { value } = entries.next();
    onLine(lineAt(source, start), () => {
      if (!written.startsWith(':')) throw new Error(`a key such as :epupp/run-at was expected, not ${written}.`);
      if (!value) throw new Error(`${key} has no value.`);
      if (seen.has(key)) throw new Error(`${key} is given twice. For several values use one vector: ["a" "b"].`);
      seen.add(key);
      readEntry(script, key, value);
    });
  }
  return script;
}

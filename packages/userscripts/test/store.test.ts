import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { UserscriptStore } from '../src/store.ts';

const sample = (name: string) => fileURLToPath(new URL(`../../../selftest/formats/${name}`, import.meta.url));
const cljs = (name: string, rest = '') => `{:epupp/script-name "${name}" ${rest}}\n(println 1)`;
const js = (...lines: string[]) => ['// ==UserScript==', '// @name a', ...lines, '// ==/UserScript==', ''].join('\n');

let profile: string;
let store: UserscriptStore;

beforeEach(() => (store = new UserscriptStore((profile = mkdtempSync(join(tmpdir(), 'szk-'))))));
afterEach(() => rmSync(profile, { recursive: true }));

const SAVED_AS = {
  'as it is': (text: string) => text,
  'with CRLF and a byte-order mark': (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with CR': (text: string) => text.replaceAll('\n', '\r'),
  'as UTF-16': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'with blank lines and trailing space': (text: string) => `\n\n${text.replaceAll('\n', ' \t\n\n')}`,
};

test.each(Object.entries(SAVED_AS))('the samples are read %s', (_, save) => {
  const [manifest, header] = ['userscript.cljs', 'userscript.user.js'].map((name) => {
    writeFileSync(join(profile, name), save(readFileSync(sample(name), 'utf8')));
    return store.add(join(profile, name)).script;
  });
  const common = { runAt: 'document-end', enabled: true, warnings: [] };
  expect(manifest).toMatchObject({
    ...common,
    name: 'greeting.cljs',
    description: 'Says “cześć” in the corner',
    patterns: ['https://example.com/*', 'https://*.example.org/docs/*'],
    libraries: ['replicant'],
  });
  expect(header).toMatchObject({
    ...common,
    name: 'wide-pages.js',
    description: 'Lets “narrow” pages fill the window',
    patterns: ['https://*.example.com/*'],
    excluded: ['https://example.com/admin*'],
  });
});

test('a manifest may be spelled in any way that Clojure reads', () => {
  const source = `;; first\n#_{:old 1} #:epupp{:script-name "My Tools.dark-mode", #_#_:a "b" :run-at :document-start
    :site-match "*" :description "a \\"b\\"" :require #{"scittle://re-frame.js"} :inject nil :mach "x"} \\( #"\\)"`;
  expect(store.save(source).script).toMatchObject({
    name: 'my_tools/dark_mode.cljs',
    description: 'a "b"',
    runAt: 'document-start',
    patterns: ['*'],
    libraries: ['react', 'reagent', 're-frame'],
    warnings: [':epupp/mach is not known, and is ignored.'],
  });
});

test.each([
  ['(ns a)', 'line 1: there is no manifest'],
  ['{}', 'no name'],
  [cljs('a', '\n:epupp/run-at "soon"'), 'line 2: "soon" is not a time to run at'],
  [cljs('a', ':epupp/inject ["https://cdn.example/a.js"]'), 'There is no library'],
  [cljs('a', ':epupp/description “hi”'), 'straight double quotes'],
  [cljs('a', ':epupp/description'), 'has no value'],
  [cljs('a', ':epupp/auto-run-match "*" :epupp/auto-run-match "*"'), 'given twice'],
  [`${cljs('a')}\n(let [a 1)`, 'line 3: this ) does not close the [ on line 3'],
  [`${cljs('a')}\n(str "a)\n`, 'line 3: this string is never closed'],
  [`${js()}\nlet a = ;`, 'line 5: syntax error'],
  [js('// @match example.com'), 'line 3: "example.com" is not a match pattern'],
  [js('// @require https://cdn.example/a.js'), 'line 3: @require is not supported'],
  ['// ==UserScript==\n// @name a', 'line 1: the header does not end'],
  [cljs('a') + ' '.repeat(4 * 1024 * 1024), 'larger than 4 MiB'],
])('faulty source %# is refused with its cause', (source, message) => {
  expect(() => store.save(source)).toThrow(message);
  expect(store.list()).toEqual([]);
});

test.each(['../a', '/tmp/a', 'a/../../b', '..\\\\a', 'C:/a', '~/a', '.hidden', '???', 'a'.repeat(300)])(
  'the name %s is refused',
  (name) => {
    store.save(cljs('kept'));
    for (const attempt of [() => store.save(cljs(name)), () => store.move('kept', name), () => store.find(name)]) {
      expect(attempt).toThrow(expect.objectContaining({ code: 'bad_name' }));
    }
    expect(readdirSync(profile, { recursive: true })).toEqual(['userscripts', join('userscripts', 'kept.cljs')]);
  },
);

test('nothing is overwritten without force, and a disabled script stays so', () => {
  store.save(cljs('a'));
  store.save(cljs('b'), { enabled: false });
  expect(store.save(cljs('a')).change).toBe('unchanged');
  expect(() => store.save(cljs('a', ':epupp/description "new"'))).toThrow('a.cljs already exists');
  expect(() => store.move('b', 'a')).toThrow('a.cljs already exists');
  expect(store.save(cljs('b', ':epupp/description "new"'), { force: true })).toMatchObject({
    change: 'replaced',
    script: { enabled: false },
  });
  expect(store.move('b', 'a', { force: true })).toMatchObject({
    enabled: false,
    source: cljs('a.cljs', ':epupp/description "new"'),
  });
  store.remove('a');
  expect(readdirSync(store.folder)).toEqual([]);
});

test('files that a person put there are listed, broken ones with their problem', () => {
  mkdirSync(join(store.folder, '.git'), { recursive: true });
  const files = {
    'Mine.user.js': js(),
    'a.cljs': cljs('other'),
    'latin.js': Buffer.from(js('// é'), 'latin1'),
    'notes.txt': '',
    '.#a.cljs': '',
    '.git/x.js': '',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(store.folder, name), content);
  expect(store.list().map(({ name, problem }) => [name, problem])).toEqual([
    ['Mine.user.js', undefined],
    ['a.cljs', undefined],
    ['latin.js', 'it is not UTF-8 text (line 3). Save it as UTF-8.'],
  ]);
  expect(['Mine', 'other'].map((name) => store.get(name).name)).toEqual(['Mine.user.js', 'a.cljs']);
  expect(() => store.get('a')).toThrow('could be Mine.user.js or a.cljs');
  expect(() => store.get('b')).toThrow('There are: Mine.user.js, a.cljs, latin.js');
});

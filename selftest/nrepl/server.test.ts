// @module-tag long
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { type Site, startSite } from '../support/site.ts';
import { connectEditor, type Editor } from './editor.ts';
import { createShell, STRICT_PAGE } from './shell.ts';

const shell = createShell();
let site: Site;
let server: Awaited<ReturnType<typeof shell.nrepl>>;
let editor: Editor;
let other: Editor;

const later = (code: string, ms = 20) => `(js/Promise. (fn [resolve] (js/setTimeout #(resolve ${code}) ${ms})))`;

async function visit(path: string) {
  await editor.evaluate(`(set! js/location.href "${site.url(path)}") (js/Promise. (fn [_]))`);
  expect(await editor.value('js/location.pathname')).toBe(`"${path}"`);
}

beforeAll(async () => {
  site = await startSite({
    '/strict': STRICT_PAGE,
    '/plain': '<title>Plain</title><iframe srcdoc="frame"></iframe>',
    '/data': (_request, response) => response.writeHead(200, { 'content-type': 'text/plain' }).end('fetched'),
    '/scittle.js': (_request, response) =>
      response.end(readFileSync(new URL('../../packages/nrepl/node_modules/scittle/dist/scittle.js', import.meta.url))),
    '/clojurescript': `<script src="/scittle.js"></script><div id="one"></div>
      <script type="application/x-scittle">(def owner :page) (js/report "page ran")</script>
      <script>window.React = 'mine'; window.define = Object.assign(() => report('define'), { amd: true });
        const owners = [window, Date.prototype, Promise.prototype, Error.prototype];
        const before = owners.map((owner) => Object.getOwnPropertyDescriptors(owner));
        window.changed = () => [
          ...owners.flatMap((owner, index) => Object.keys(before[index]).filter((key) => 'value' in before[index][key] && !Object.is(owner[key], before[index][key].value))),
          ...Reflect.ownKeys(window).filter((key) => !(key in before[0]) && !/^(changed|closure_lm_\\d+)$/.test(key))];
      </script>`,
  });
  await shell.run('goto', site.url('/strict'));
  server = await shell.nrepl();
});

beforeEach(async () => {
  [editor, other] = await Promise.all([connectEditor(server.port), connectEditor(server.port)]);
});

afterEach(() => [editor, other].forEach((each) => each.close()));

afterAll(async () => {
  await shell.dispose();
  site.close();
});

describe('connecting', () => {
  const ON_CONNECT =
    "(when-let [requires (resolve 'clojure.main/repl-requires)] (clojure.core/apply clojure.core/require @requires))";

  test('it announces its port as editors expect', () => {
    const { port, output } = server;
    expect(output.stdout).toBe(`nREPL server started on port ${port} on host 127.0.0.1 - nrepl://127.0.0.1:${port}\n`);
    expect(readFileSync(join(shell.cwd, '.nrepl-port'), 'utf8')).toBe(String(port));
  });

  test("Calva's opening messages", { tags: ['main'] }, async () => {
    expect(await editor.bare({ op: 'eval', code: '*ns*' })).toMatchObject({ ns: 'user', status: ['done'] });
    const session = (await editor.bare({ op: 'clone', 'client-name': 'Calva' })).last['new-session'];
    const { last } = await editor.bare({ op: 'describe', verbose: 1, session });
    expect(Object.keys(last.ops).sort().join(' ')).toBe(
      'clone close complete completions describe eldoc eval info interrupt load-file lookup ls-sessions',
    );
    const greeting = await editor.bare({ op: 'eval', ns: 'user', session, code: ON_CONNECT, pprint: 0 });
    expect(greeting).toMatchObject({ values: ['nil'], err: '', last: { session } });
    const cljs = (await editor.bare({ op: 'clone', session })).last['new-session'];
    const connected = await editor.bare({ op: 'eval', session: cljs, code: ':always-succeeding-connect-code' });
    expect(connected.values).toEqual([':always-succeeding-connect-code']);
    expect((await editor.bare({ op: 'stacktrace', session })).last).toMatchObject({
      op: 'stacktrace',
      status: ['done', 'error', 'unknown-op'],
    });
  });

  test("CIDER's opening messages", async () => {
    const clone = { op: 'clone', 'client-name': 'CIDER', 'client-version': '1.18.0' };
    const [main, tooling] = (await Promise.all([editor.bare(clone), editor.bare(clone)])).map(
      ({ last }) => last['new-session'],
    );
    const { last } = await editor.bare({ op: 'describe', session: main });
    expect(last).toMatchObject({ versions: { 'scittle-nrepl': expect.anything() }, aux: { 'current-ns': 'user' } });
    const printing = {
      'nrepl.middleware.print/stream?': '1',
      'nrepl.middleware.print/print': 'cider.nrepl.pprint/pprint',
      'nrepl.middleware.print/options': { 'right-margin': 70 },
    };
    const greeting = await editor.bare({
      op: 'eval',
      code: ON_CONNECT,
      session: main,
      file: '*cider-repl*',
      line: 40,
      column: 7,
      ns: [],
      'inhibit-cider-middleware': 'true',
      ...printing,
    });
    expect(greeting).toMatchObject({ values: ['nil'], status: ['done'] });
    const cut = await editor.bare({ op: 'eval', code: '(range 99)', session: main, 'nrepl.middleware.print/quota': 6 });
    expect(cut).toMatchObject({ values: ['(0 1 2'], status: ['nrepl.middleware.print/truncated', 'done'] });
    expect((await editor.bare({ op: 'close', session: tooling })).status).toEqual(['done', 'session-closed']);
    const { sessions } = (await editor.bare({ op: 'ls-sessions' })).last;
    expect(sessions).toContain(main);
    expect(sessions).not.toContain(tooling);
    expect((await editor.bare({ op: 'eval', code: '1', session: tooling })).status).toContain('unknown-session');
  });

  test('an HTTP request closes its own connection and evaluates nothing', async () => {
    const body = 'd4:code17:(def planted :it)2:op4:evale';
    const socket = connect(server.port, '127.0.0.1').resume();
    socket.write(`POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
    await once(socket, 'close');
    expect(await editor.value("(resolve 'planted)")).toBe('nil');
  });

  test('a port that is taken is named', async () => {
    const { code, stderr } = await shell.attempt('nrepl', '--port', String(server.port));
    expect([code, stderr]).toEqual([1, expect.stringContaining(`Port ${server.port} is in use`)]);
  });
});

describe('evaluating', () => {
  test('a value for each form, read as it is reached', async () => {
    const code = `(require '[clojure.string :as s]) (s/upper-case "żółć 🙂") ::s/k #_skipped #?(:clj 1) #?(:cljs 2) \\) ; end`;
    expect((await editor.evaluate(code)).values).toEqual(['nil', '"ŻÓŁĆ 🙂"', ':clojure.string/k', '2', '")"']);
  });

  test('each session has its own namespace and history', async () => {
    expect((await editor.evaluate('(ns first.editor) (def here 1) :a :b :c')).ns).toBe('first.editor');
    expect(await other.evaluate('*1 first.editor/here')).toMatchObject({ values: ['nil', '1'], ns: 'user' });
    expect(await editor.value('[*1 *2 *3 here]')).toBe('[:c :b :a 1]');
    expect((await other.evaluate('here', { ns: 'first.editor' })).values).toEqual(['1']);
    expect(await other.value('*ns*')).toBe('#namespace[user]');
    await other.evaluate("(in-ns 'first.editor) (in-ns 'user)");
    expect((await other.evaluate('1')).ns).toBe('user');
    expect((await other.evaluate('1', { ns: 'no.such' })).last.status).toEqual([
      'done',
      'error',
      'namespace-not-found',
    ]);
  });

  test.each([
    ['(inc 1)\n  (nope)', 'Unable to resolve symbol: nope\n  at app.cljs:11:3'],
    ['(let [x 1]\n (throw (ex-info "boom" {:a 1})))', 'ExceptionInfo: boom {:a 1}\n  at app.cljs:11:2'],
    ['(js/JSON.parse "{")', /^SyntaxError: .*\n {2}at app.cljs:10:5/],
    ['nope', 'Unable to resolve symbol: nope\n  at app.cljs:10:5'],
    ['(inc 1)\n(inc 1))', 'Unmatched delimiter: )\n  at app.cljs:11:8'],
    ['(inc 1)\n#no/tag 1', 'No reader function for tag no/tag\n  at app.cljs:11:'],
    ['(throw "text")', 'Thrown: "text"\n  at app.cljs:10:5'],
    ['(js/Promise.reject (js/Error. "refused"))', 'Error: refused\n  at app.cljs:10:5'],
    ['(map #(throw (js/Error. %)) ["lazy"])', 'Error: lazy\n  at app.cljs:10:'],
  ])('the error of %j has its position', async (code, message) => {
    const { err, status } = await editor.evaluate(code, { file: 'app.cljs', line: 10, column: 5 });
    expect(err).toMatch(message);
    expect(status).toEqual(['eval-error', 'done']);
  });

  test('*e is what was thrown, and later forms are not run', async () => {
    expect((await editor.evaluate('(throw (ex-info "no" {:why 1})) :unreached')).values).toEqual([]);
    expect(await editor.value('(ex-data *e)')).toBe('{:why 1}');
    expect(await other.value('*e')).toBe('nil');
  });

  test('a promise is awaited before the next form', async () => {
    expect((await editor.evaluate(`${later('{:a 1}')} (:a *1)`)).values).toEqual(['{:a 1}', '1']);
    expect(await editor.value(`(defn ^:async twice [] (* 2 (await ${later('21')}))) (twice)`)).toBe('42');
  });

  test('a JavaScript global can be assigned to, as in ClojureScript', async () => {
    expect(
      await editor.value("(let [f #(set! js/window.mine %)] (f 1) (set! js/yours [js/mine '(set! js/a 1)])) js/yours"),
    ).toBe('[1 (set! js/a 1)]');
    expect(await editor.value('(do (set! js/mine 2)\n  (nope))')).toContain('at repl:2:3');
  });

  test('endless and circular values still print', async () => {
    expect(await editor.value('(range)')).toMatch(/ 99999 \.\.\.\)$/);
    expect(await editor.value('(let [o #js {}] (set! (.-self o) o) o)')).toContain('#js {:self');
    expect(await editor.value('(set! *print-length* 2) (range)')).toBe('(0 1 ...)');
  });

  test('output goes to the editor whose code prints it, from later callbacks too', async () => {
    const { out, err, last } = await editor.evaluate(`(println "now" 1) (print "x") (binding [*out* *err*] (prn "bad"))
      (defn later [] (println "later") (binding [*print-fn* *print-err-fn*] (println "worse")))`);
    expect([out, err]).toEqual(['now 1\nx', '"bad"\n']);
    expect(await other.value('(with-out-str (println "kept"))')).toBe('"kept\\n"');
    await other.evaluate('(js/setTimeout later) (js/setTimeout #(throw (ex-info "callback" {})))');
    await expect.poll(() => editor.heard(last.id)).toMatchObject({ out: 'now 1\nxlater\n', err: '"bad"\nworse\n' });
    await expect
      .poll(() => other.heard())
      .toMatchObject({ out: '', err: expect.stringMatching(/^Uncaught Error: callback\n {2}at repl:1:/) });
  });

  test('much output arrives whole', async () => {
    const { out } = await editor.evaluate('(dotimes [i 5000] (println i))');
    expect(out).toBe(Array.from({ length: 5000 }, (_, index) => `${index}\n`).join(''));
  });

  test('load-file gives the last value, loads what its manifest names, and keeps the namespace', async () => {
    const source = `{:epupp/inject ["scittle://pprint.js"]}\n(ns loaded (:require [cljs.pprint :as pp]))\n(defn f "Doubles." [x] (* 2 x))\n(pp/pprint {:a (f 2)}) :end`;
    expect(await editor.send({ op: 'load-file', file: source, 'file-path': '/src/loaded.cljs' })).toMatchObject({
      values: [':end'],
      out: '{:a 4}\n',
    });
    expect((await editor.evaluate('1')).ns).toBe('user');
    expect((await editor.send({ op: 'lookup', sym: 'loaded/f' })).last.info).toMatchObject({
      ns: 'loaded',
      name: 'f',
      doc: 'Doubles.',
      arglists: '([x])',
      file: '/src/loaded.cljs',
      line: 3,
    });
  });
});

describe('interrupting', () => {
  test.each([
    ['a loop', '(binding [*print-length* 1] (println "in") (loop [] (recur)))'],
    ['a loop that prints', '(while true (println "in"))'],
    ['a loop after an await', `(.then ${later('1')} (fn [_] (println "in") (loop [] (recur))))`],
    ['a promise that never settles', '(js/Promise. #(println "in"))'],
    ['a dialog', '(do (println "in") (js/alert "hello"))'],
  ])('%s', async (_, code) => {
    const id = 'endless';
    const running = editor.evaluate(`(def kept 1) ${code} (def kept 2)`, { id });
    await expect.poll(() => editor.heard(id).out.slice(0, 3)).toBe('in\n');
    expect((await editor.send({ op: 'interrupt', 'interrupt-id': 'another' })).status).toContain(
      'interrupt-id-mismatch',
    );
    expect((await editor.send({ op: 'interrupt', 'interrupt-id': id })).status).toEqual(['done']);
    expect((await running).last.status).toEqual(['done', 'interrupted']);
    if (!code.includes('alert')) expect(await editor.value('[kept (range 2)]')).toBe('[1 (0 1)]');
    expect(await editor.value('(nope)')).toContain('at repl:1:1');
    expect((await editor.send({ op: 'interrupt' })).status).toContain('session-idle');
  });

  test('an editor that disconnects leaves no loop behind', async () => {
    void other.evaluate('(println "in") (loop [] (recur))');
    await expect.poll(() => other.heard().out).toBe('in\n');
    other.close();
    await expect.poll(() => editor.value('(+ 1 2)')).toBe('3');
  });
});

describe('completion and documentation', () => {
  const candidates = async (request) => (await editor.send(request)).last.completions.map(({ candidate }) => candidate);

  test('of vars, aliases, namespaces and JavaScript', async () => {
    await editor.evaluate('(ns tools (:require [clojure.string :as text])) (defn mapper [a] a)');
    expect((await editor.send({ op: 'completions', prefix: 'mapp' })).last.completions).toEqual([
      { candidate: 'mapper', ns: 'tools', type: 'function' },
    ]);
    expect(await candidates({ op: 'complete', symbol: 'text/up', ns: 'tools', context: [] })).toEqual([
      'text/upper-case',
    ]);
    expect(await candidates({ op: 'complete', prefix: 'map-i', ns: 'not.loaded' })).toEqual(['map-indexed']);
    expect(await candidates({ op: 'completions', prefix: 'epupp.f' })).toEqual(['epupp.fs']);
    expect(await candidates({ op: 'completions', prefix: 'js/document.querySelectorA' })).toEqual([
      'js/document.querySelectorAll',
    ]);
    expect(await candidates({ op: 'completions', prefix: '") (def x' })).toEqual([]);
  });

  test('of the standard library', async () => {
    expect((await editor.send({ op: 'info', symbol: 'assoc', ns: 'user' })).last).toMatchObject({
      ns: 'clojure.core',
      'arglists-str': '[coll k v]\n[coll k v & kvs]',
      doc: expect.stringContaining('assoc[iate]'),
    });
    expect((await editor.send({ op: 'eldoc', sym: 'clojure.string/join' })).last).toMatchObject({
      eldoc: [['coll'], ['separator', 'coll']],
      type: 'function',
    });
    expect((await editor.send({ op: 'eldoc', sym: 'println' })).last).toMatchObject({ eldoc: [['&', 'objs']] });
    expect((await editor.send({ op: 'info', sym: 'no/such' })).status).toContain('no-info');
    expect((await editor.send({ op: 'eldoc', sym: '(((' })).status).toContain('no-eldoc');
  });
});

describe('the page', () => {
  const ALL = ['pprint', 'promesa', 'replicant', 'js-interop', 'cljs-ajax', 're-frame'];
  const manifest = (...names: string[]) =>
    `(epupp/manifest! {:epupp/require [${names.map((name) => `"scittle://${name}.js"`).join(' ')}]})`;

  test('every library works under a strict policy, with no request and no violation', async () => {
    expect(await editor.value(manifest('nope'))).toContain('There is no library "scittle://nope.js"');
    expect((await editor.evaluate(manifest(...ALL) + manifest('reagent'))).values).toEqual(['true', 'true']);
    const { values, err } = await editor.evaluate(`
      (require '[promesa.core :as p] '[applied-science.js-interop :as j] '[re-frame.core :as rf] 'reagent.dom 'replicant.dom 'ajax.core)
      (rf/reg-event-db :set (fn [_ [_ n]] {:n n})) (rf/reg-sub :n :n) (rf/dispatch-sync [:set 7])
      (do (reagent.dom/render [(fn [] [:b @(rf/subscribe [:n])])] (js/document.getElementById "two")) nil)
      (replicant.dom/render (js/document.getElementById "one") [:i {:style {:color "red"}} "new"])
      (p/let [n (p/delay 1 5)] [n (j/get #js {:a 1} :a) (= #inst "2020" #inst "2020") js/document.body.textContent])`);
    expect([err, values.at(-1)]).toEqual(['', '[5 1 true "new7"]']);
    expect(
      await editor.value('[js/React.version (.-type (js/React.createElement "p")) (fn? js/import) js/window.React]'),
    ).toBe('["18.3.1" "p" true nil]');
    expect(site.requests.filter((path) => path !== '/strict')).toEqual([]);
  });

  test('an evaluation that navigates is answered, and the next page has the namespace and the libraries', async () => {
    const { status, err } = await editor.evaluate(
      `(ns traveller) (set! js/location.href "/plain") (js/Promise. (fn [_]))`,
    );
    expect([status, err]).toEqual([['eval-error', 'done'], expect.stringContaining('navigated')]);
    expect(await editor.evaluate('js/document.title', { ns: 'traveller' })).toMatchObject({
      values: ['"Plain"'],
      ns: 'traveller',
    });
    expect(await editor.value('(js/Promise. (fn [resolve] (ajax.core/GET "/data" {:handler resolve})))')).toBe(
      '"fetched"',
    );
    expect(
      await editor.value('(vec (filter #(re-find #"^_[0-9a-f]{32}" %) (js/Object.keys (aget js/frames 0))))'),
    ).toBe('[]');

    const elsewhere = site.url('/plain', 'localhost');
    expect((await editor.evaluate(`(set! js/location.href "${elsewhere}")`)).status).toEqual(['done']);
    await expect.poll(() => editor.value('js/location.href')).toBe(`"${elsewhere}"`);
  });

  test('a page that is itself ClojureScript keeps its globals and its vars', async () => {
    await visit('/clojurescript');
    expect(
      await editor.value(
        '(def owner :editor) (do (reagent.dom/render [:p "ours"] (js/document.getElementById "one")) js/one.textContent)',
      ),
    ).toBe('"ours"');
    expect(await editor.value('(js/changed)')).toBe('#js []');
    expect(
      await editor.value('(js/scittle.core.eval_string "(pr-str [owner (inst? (js/Date.)) (find-ns \'epupp.fs)])")'),
    ).toBe('"[:page true nil]"');
    expect(site.reports).toEqual(['page ran']);
  });
});

describe('the shell', () => {
  test('eval --cljs shares vars with the editor, and fails as the code does', async () => {
    await editor.evaluate('(def shared 20)');
    expect(await shell.run('eval', '--cljs', `(println "sum") ${later('(+ shared 22)')}`)).toBe('sum\n42');
    expect(await shell.attempt('eval', '--cljs', '(nope)')).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('nope\n  at eval:1:1'),
    });
  });

  test('a second server works in a second tab, and status lists both', async () => {
    await shell.run('tabs', 'new', '--url', site.url('/plain'));
    const second = await shell.nrepl('--tab', 'Plain');
    const third = await connectEditor(second.port);
    expect(await third.value("[js/document.title (resolve 'shared)]")).toBe('["Plain" nil]');
    const status = await shell.run('status');
    expect(status).toContain(`nREPL port ${second.port}: tab 2 · Plain · ${site.url('/plain')} · 1 connected`);
    expect(status).toContain(`nREPL port ${server.port}: tab 1 · `);
    await second.stop('SIGKILL');
    expect(await shell.run('status')).not.toContain(`port ${second.port}`);
  });

  test('when its tab closes, nothing is evaluated in another unannounced', async () => {
    await shell.run('tabs', 'close', '1');
    expect(await editor.value('(def stray 1)')).toContain('tab was closed, so nothing was evaluated');
    expect(await editor.value("[js/document.title (resolve 'stray)]")).toBe('["Plain" nil]');
  });

  test("at exit it removes the port file, unless that is now another server's", async () => {
    const portFile = join(shell.cwd, '.nrepl-port');
    const last = await shell.nrepl();
    expect((await server.stop('SIGINT')).code).toBe(0);
    expect(readFileSync(portFile, 'utf8')).toBe(String(last.port));
    await last.stop();
    expect(existsSync(portFile)).toBe(false);
  });
});

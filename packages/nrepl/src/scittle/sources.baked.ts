import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const resolve = createRequire(import.meta.url).resolve;

/**
 * Scittle adds protocol methods with minified names to Date, Error and Promise. A page compiled by Closure, as
 * ClojureScript is, may use the same short names for its own, so Scittle's get a prefix.
 */
const ON_BUILT_INS = /\.(ue|P|Fc|Dc|Zg|\$g|Ic|Tc|mg|ra|U)(?![\w$])/g;

/**
 * Wraps one of Scittle's files in a function that uses a `Scope` (page/scope.ts) instead of globals.
 * The edits fit one exact Scittle version. The build fails if an edit's target text is missing.
 */
function confined(file: string, edits: [string, string][] = []): string {
  let source = readFileSync(resolve(`scittle/dist/${file}`), 'utf8');
  for (const [target, replacement] of edits) {
    if (!source.includes(target)) throw new Error(`${file} no longer contains ${target}`);
    source = source.replaceAll(target, () => replacement);
  }
  source = source.replace(ON_BUILT_INS, '.sz$$$1').replace(/^\/\/# sourceMappingURL=.*/m, '');
  return `function({$APP,shadow$provide,exported,React,ReactDOM}){${source}\n}`;
}

export const version = (JSON.parse(readFileSync(resolve('scittle/package.json'), 'utf8')) as { version: string })
  .version;

export const bakedFrom = [resolve('scittle/dist/scittle.js')];

export const core = confined('scittle.js', [
  ['var shadow$provide = {};\nvar $APP = {};', ''],
  ['var c=$APP.wa;a[0]in c', 'var c=exported;a[0]in c'],
  ['globalThis.import =', 'exported.import ='],
  // The JIT compiles with `new Function`, which a strict CSP refuses and reports.
  ['globalThis.SCI_DISABLE_JIT', 'true'],
  // Exposes Scittle's reader, which is needed to get the value of each form and not just the last.
  [
    'var c=$APP.ys(a);for(a=null;;)',
    'Object.assign(exported,{reader:$APP.ys,lineOf:fn,columnOf:gn});var c=$APP.ys(a);for(a=null;;)',
  ],
]);

export const plugins = {
  pprint: confined('scittle.pprint.js'),
  promesa: confined('scittle.promesa.js'),
  // Trusted Types refuses even an empty string as HTML.
  replicant: confined('scittle.replicant.js', [['.innerHTML=""', '.textContent=""']]),
  'js-interop': confined('scittle.js-interop.js'),
  'cljs-ajax': confined('scittle.cljs-ajax.js'),
  reagent: confined('scittle.reagent.js'),
  're-frame': confined('scittle.re-frame.js'),
};

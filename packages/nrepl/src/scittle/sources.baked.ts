import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const resolve = createRequire(import.meta.url).resolve;

/**
 * Scittle adds protocol methods with minified names to Date, Error and Promise. A page compiled by Closure, as
 * ClojureScript is, adds its own under names from the same few, so ours get a prefix.
 */
const ON_BUILT_INS = /\.(ue|P|Fc|Dc|Zg|\$g|Ic|Tc|mg|ra|U)(?![\w$])/g;

/**
 * One of Scittle's files as a function of the scope in page/scope.ts, where it would have used globals.
 * The edits are to one exact version, and the build stops if an upgrade leaves one without its target.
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
  // Scittle does not export its reader, without which only the last form's value can be had.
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

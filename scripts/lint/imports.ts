import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Rule } from 'eslint';
import { readManifest, ROOT } from '../workspace.ts';
import { onSpecifier } from './specifiers.ts';

/** For each package, the entries of ours that its source may import. */
type Layers = Record<string, string[]>;

/** Where a file stands: its workspace folder ('' is the root), and its layer if it is a package's source. */
interface Place {
  file: string;
  workspace: string;
  layer: string | undefined;
  inRuntime: boolean;
}

const OURS = '@szkrabok/';
const RUNTIME_ENTRIES = ['runtime', 'runtime/admin', 'runtime/owner', 'runtime/profiles', 'runtime/wires'];
const STEALTH = /^(playwright-extra|puppeteer-extra)/;

function placeOf(file: string): Place {
  const path = relative(ROOT, file).replaceAll(sep, '/');
  return {
    file,
    workspace: /^(packages\/[^/]+|automation|selftest|bench)(?=\/|$)/.exec(path)?.[1] ?? '',
    layer: /^packages\/([^/]+)\/src\//.exec(path)?.[1],
    inRuntime: /^(packages|selftest)\/runtime(\/|$)/.test(path),
  };
}

function judgePath(from: Place, specifier: string): string | undefined {
  const to = placeOf(resolve(dirname(from.file), specifier));
  if (to.workspace === from.workspace || to.file === join(ROOT, 'package.json')) return undefined;
  if (to.workspace === 'packages/runtime' && !from.inRuntime) return 'internals';
  return from.layer !== undefined || from.workspace === 'automation' ? 'path' : undefined;
}

function isDeclared(from: Place, name: string): boolean {
  const own = readManifest(from.workspace);
  // Tests and scripts also run on the root's tools; source gets nothing from there.
  const manifests = from.layer !== undefined || from.workspace === 'automation' ? [own] : [own, readManifest('')];
  return manifests.some(
    (manifest) => manifest?.name === name || name in { ...manifest?.dependencies, ...manifest?.devDependencies },
  );
}

function judgePackage(from: Place, specifier: string, layers: Layers): string | undefined {
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  const entry = specifier.startsWith(OURS) ? specifier.slice(OURS.length) : undefined;
  if (STEALTH.test(name) && !from.inRuntime) return 'stealth';
  if (entry?.startsWith('runtime/') && !RUNTIME_ENTRIES.includes(entry)) return 'internals';
  if (from.workspace === 'automation' && !['szkrabok', '@playwright/test'].includes(name)) return 'consumer';
  if (from.layer !== undefined && name === 'szkrabok') return 'layer';
  if (from.layer !== undefined && entry !== undefined && !layers[from.layer]?.includes(entry)) return 'layer';
  return isDeclared(from, name) ? undefined : 'undeclared';
}

export const imports: Rule.RuleModule = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object' }],
    messages: {
      layer: '{{layer}} may not import "{{specifier}}". Of ours it may import: {{allowed}} (see eslint.config.js).',
      path: '"{{specifier}}" leaves this package. Import the other package by its name.',
      internals: '"{{specifier}}" is internal to runtime. Use @szkrabok/runtime or @szkrabok/runtime/admin.',
      stealth: 'Only runtime imports "{{specifier}}": stealth is applied in launch() and nowhere else.',
      consumer: 'automation imports only the public entries and @playwright/test, not "{{specifier}}".',
      undeclared: '"{{specifier}}" is not declared in {{manifest}}. Add it there.',
    },
  },
  create(context) {
    const [layers] = context.options as [Layers];
    const from = placeOf(context.filename);
    return onSpecifier((specifier, node) => {
      if (isBuiltin(specifier) || specifier.startsWith('file:')) return;
      const messageId = /^[./]/.test(specifier) ? judgePath(from, specifier) : judgePackage(from, specifier, layers);
      if (messageId === undefined) return;
      const allowed = layers[from.layer ?? '']?.join(', ') || 'nothing';
      const manifest = join(from.workspace, 'package.json');
      context.report({ node, messageId, data: { specifier, layer: from.layer, allowed, manifest } });
    });
  },
};

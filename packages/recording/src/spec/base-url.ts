/** Finds a project's `baseURL` by reading its Playwright config. Running the config would run the user's code in the keeper. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const CONFIGS = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((extension) => `playwright.config.${extension}`);
const VALUE =
  /process\.env\.(\w+)|process\.env\[['"](\w+)['"]\]|'([^']*)'|"([^"]*)"|`([^`]*)`|\b(\d+)\b|\b([a-z_]\w*)\b(?![.(])/gi;
const MOST_DEPTH = 4;

type Env = Record<string, string | undefined>;

function configAbove(folder: string): string | undefined {
  const found = CONFIGS.map((name) => join(folder, name)).find((file) => existsSync(file));
  return found ?? (dirname(folder) === folder ? undefined : configAbove(dirname(folder)));
}

/** The first value that an expression such as `process.env.SITE ?? 'http://localhost:3000'` offers. */
function valueOf(expression: string, source: string, env: Env, depth = 0): string | undefined {
  if (depth > MOST_DEPTH) return undefined;
  const inner = (code: string): string | undefined => valueOf(code, source, env, depth + 1);
  for (const [, dotted, indexed, single, double, template, number, name] of expression.matchAll(VALUE)) {
    const declared = name && new RegExp(`\\b(?:const|let|var) ${name}\\b[^=\\n]*=\\s*([^;\\n]+)`).exec(source)?.[1];
    const value =
      env[dotted ?? indexed ?? ''] ??
      single ??
      double ??
      number ??
      template?.replace(/\$\{([^}]*)\}/g, (_, code: string) => inner(code) ?? '') ??
      (declared && inner(declared));
    if (value) return value;
  }
  return undefined;
}

/** The base address that every project of the config nearest above the folder has, as far as its text tells. */
export function baseUrlFor(folder: string, env: Env): URL | undefined {
  const file = configAbove(folder);
  const source = file ? readFileSync(file, 'utf8').replace(/^\s*(\/\/|\/?\*).*/gm, '') : '';
  const values = [...source.matchAll(/\bbaseURL['"]?\s*(?::\s*((?:`[^`]*`|[^,}\n])+)|(?=[,}]))/g)].map(
    ([, expression = 'baseURL']) => valueOf(expression, source, env),
  );
  return (new Set(values).size === 1 && URL.parse(values[0] ?? '')) || undefined;
}

import { resolve } from 'node:path';
import { build } from 'esbuild';

export const PAGE_SCRIPT_SUFFIX = '?script';

/**
 * Turns a module that runs in the page into a Node module that exports its source: see script-imports.d.ts.
 * The files that went into it are added to `inputs`.
 */
export async function pageScriptModule(file: string, inputs?: Set<string>): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [file],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: 'iife',
    globalName: 'exported',
    platform: 'browser',
    target: 'chrome120',
    jsx: 'automatic',
    loader: { '.css': 'text' },
  });
  for (const input of Object.keys(metafile.inputs)) inputs?.add(resolve(input));
  const bundle = outputFiles.map((output) => output.text).join('');
  return `export default ${JSON.stringify(`(()=>{${bundle}\nreturn exported})()`)};`;
}

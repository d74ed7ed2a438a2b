import { build } from 'esbuild';

export const PAGE_SCRIPT_SUFFIX = '?script';

/** Turns a module that runs in the page into a Node module that exports its source: see page-script.d.ts. */
export async function pageScriptModule(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    globalName: 'exported',
    platform: 'browser',
    target: 'chrome120',
    loader: { '.css': 'text' },
  });
  const bundle = outputFiles.map((output) => output.text).join('');
  return `export default ${JSON.stringify(`(()=>{${bundle}\nreturn exported})()`)};`;
}

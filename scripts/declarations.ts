import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { updateFolder } from './dist.ts';
import { EXTERNAL, LIBRARY_ENTRIES, ROOT } from './workspace.ts';

const isInstalledWithUs = (id: string): boolean => isBuiltin(id) || EXTERNAL.includes(id);

// Users install neither our workspaces nor the libraries that are bundled, so the types they need are taken in too.
const bundle = await rollup({
  input: LIBRARY_ENTRIES,
  external: isInstalledWithUs,
  treeshake: { moduleSideEffects: false },
  plugins: [
    dts({ respectExternal: true, tsconfig: join(ROOT, 'tsconfig.json'), compilerOptions: { incremental: false } }),
  ],
  onwarn(warning, warn) {
    // Types may refer to each other freely, and an unresolved import matters only if it is kept: see below.
    if (warning.code !== 'CIRCULAR_DEPENDENCY' && warning.code !== 'UNRESOLVED_IMPORT') warn(warning);
  },
});
const { output } = await bundle.generate({
  format: 'es',
  entryFileNames: ({ name }) => `${name}.d.${name === 'test' ? 'cts' : 'ts'}`,
});
const files = output.filter((file) => file.type === 'chunk');
for (const { fileName, imports } of files) {
  const missing = imports.find((id) => !isInstalledWithUs(id) && !files.some((file) => file.fileName === id));
  if (missing) throw new Error(`${fileName} imports ${missing}, which users do not have. Keep it out of public types.`);
}
updateFolder(
  'dist/types',
  files.map(({ fileName, code }) => ({ path: fileName, text: code })),
);

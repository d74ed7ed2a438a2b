import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { updateFolder } from './dist.ts';
import { EXTERNAL, LIBRARY_ENTRIES, ROOT } from './workspace.ts';

// Users install neither our workspaces nor the libraries that are bundled, so the types they need are taken in too.
const bundle = await rollup({
  input: LIBRARY_ENTRIES,
  external: (id) => isBuiltin(id) || EXTERNAL.includes(id),
  treeshake: { moduleSideEffects: false },
  plugins: [
    dts({ respectExternal: true, tsconfig: join(ROOT, 'tsconfig.json'), compilerOptions: { incremental: false } }),
  ],
  onwarn(warning, warn) {
    // Types may refer to each other freely.
    if (warning.code !== 'CIRCULAR_DEPENDENCY') warn(warning);
  },
});
const { output } = await bundle.generate({
  format: 'es',
  entryFileNames: ({ name }) => `${name}.d.${name === 'test' ? 'cts' : 'ts'}`,
});
updateFolder(
  'dist/types',
  output.flatMap((file) => (file.type === 'chunk' ? { path: file.fileName, text: file.code } : [])),
);

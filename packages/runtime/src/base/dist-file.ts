import { fileURLToPath } from 'node:url';

/** A file of the built package. The project's tests load this module from its source. */
export const distFile = (name: string): string =>
  fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? `../../../../dist/${name}` : name, import.meta.url));

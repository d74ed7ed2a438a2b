import type { Plugin } from 'esbuild';

/**
 * The MCP SDK loads Ajv at once, for elicitation answers and tools' output schemas. We use neither, and Ajv would be a
 * sixth of the time to the tool list.
 */
export const withoutAjv: Plugin = {
  name: 'without-ajv',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]sdk[\\/].*[\\/]ajv-provider\.js$/ }, () => ({
      contents: `export class AjvJsonSchemaValidator {
        getValidator() { throw new Error('This build has no JSON Schema validator: see scripts/without-ajv.ts.'); }
      }`,
    }));
  },
};

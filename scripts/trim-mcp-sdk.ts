import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** The server's SDK has Ajv behind `shimsNode`. The typed client's, which is a version older, has it in `ajv-provider`. */
const AJV = /@modelcontextprotocol[\\/](server[\\/]dist[\\/]shimsNode\.mjs|sdk[\\/].*[\\/]ajv-provider\.js)$/;
const NO_AJV = `export { default as process } from 'node:process';
  class NoValidator {
    getValidator() { throw new Error('This build has no JSON Schema validator: see scripts/trim-mcp-sdk.ts.'); }
  }
  export { NoValidator as AjvJsonSchemaValidator, NoValidator as DefaultJsonSchemaValidator };`;

const SCHEMA_MODULES = /@modelcontextprotocol[\\/]core[\\/]dist[\\/].*\.mjs$/;
/** A top-level declaration, which ends at the first line that is not indented and ends with a semicolon. */
const SCHEMA = /^const (\w+Schema) = ((?:.*\n(?:\t.*\n)*)*?.*);$/gm;

/** Leaves out what the MCP SDK would load at once and we never use, because it delays the tool list. */
export const trimMcpSdk: Plugin = {
  name: 'trim-mcp-sdk',
  setup(bundler) {
    // Ajv checks elicitation answers and tools' output schemas. It would be a sixth of the time to the tool list.
    bundler.onLoad({ filter: AJV }, () => ({ contents: NO_AJV }));

    // OpenTelemetry is used only by a server that has the option `openTelemetry`.
    bundler.onResolve({ filter: /^@opentelemetry\/api$/ }, ({ path, importer }) =>
      importer.includes('@modelcontextprotocol') ? { path, namespace: 'left-out' } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'left-out' }, () => ({ contents: 'module.exports = {};' }));

    // There is a schema for every message of the protocol. Marked as pure, the unused ones are dropped.
    bundler.onLoad({ filter: SCHEMA_MODULES }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(SCHEMA, 'const $1 = /* @__PURE__ */ (() => $2)();'),
    }));
  },
};

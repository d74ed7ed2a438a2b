// Import hooks: what preload.ts does for require(), for specs that are ES modules.
import type { InitializeHook, ResolveHook } from 'node:module';
import { pathToFileURL } from 'node:url';

let supplied: Map<string, string>;

export const initialize: InitializeHook<Record<string, string>> = (files) => {
  supplied = new Map(Object.entries(files));
};

export const resolve: ResolveHook = async (name, context, resolveInstalled) => {
  try {
    return await resolveInstalled(name, context);
  } catch (error) {
    const file = supplied.get(name);
    if (!file) throw error;
    return { url: pathToFileURL(file).href, shortCircuit: true };
  }
};

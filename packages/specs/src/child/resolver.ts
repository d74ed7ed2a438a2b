// Import hooks: what preload.ts does for require(), for specs that are ES modules.
import type { InitializeHook, ResolveFnOutput, ResolveHook } from 'node:module';
import { pathToFileURL } from 'node:url';

type Files = Record<string, string>;

function supply(files: Files, name: string, error: unknown): ResolveFnOutput {
  const file = Object.hasOwn(files, name) && files[name];
  if (!file) throw error;
  return { url: pathToFileURL(file).href, shortCircuit: true };
}

/** For `registerHooks`, whose hooks run in the importing thread and return at once. */
export const resolveOr =
  (files: Files): ResolveHook =>
  (name, context, resolveInstalled) => {
    try {
      return resolveInstalled(name, context);
    } catch (error) {
      return supply(files, name, error);
    }
  };

// For `register`, which loads this file in a thread of its own.
let supplied: Files;

export const initialize: InitializeHook<Files> = (files) => void (supplied = files);

export const resolve: ResolveHook = async (name, context, resolveInstalled) => {
  try {
    return await resolveInstalled(name, context);
  } catch (error) {
    return supply(supplied, name, error);
  }
};

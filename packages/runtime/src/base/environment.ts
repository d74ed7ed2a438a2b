/** Windows ignores case in the names of variables. So does `process.env` there, but a copy of it does not. */
export type Environment = Record<string, string | undefined>;

/** The name under which `copyEnvironment` keeps a variable. */
export const variableName = (name: string): string => (process.platform === 'win32' ? name.toUpperCase() : name);

/** Merges environments, and later ones win. On Windows names are upper-cased, so that `Path` is found as `PATH`. */
export const copyEnvironment = (...sources: Environment[]): Environment =>
  Object.fromEntries(sources.flatMap(Object.entries).map(([name, value]) => [variableName(name), value]));

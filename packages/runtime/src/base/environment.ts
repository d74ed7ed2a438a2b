/** Windows ignores case in the names of variables. So does `process.env` there, but no copy of it. */
export type Environment = Record<string, string | undefined>;

/** The name under which `copyEnvironment` keeps a variable. */
export const variableName = (name: string): string => (process.platform === 'win32' ? name.toUpperCase() : name);

/** Merges environments into one whose `PATH` is found though it was written `Path`. The last has its way. */
export const copyEnvironment = (...sources: Environment[]): Environment =>
  Object.fromEntries(sources.flatMap(Object.entries).map(([name, value]) => [variableName(name), value]));

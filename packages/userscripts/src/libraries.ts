/** The libraries that ClojureScript may ask for, each with those that must be loaded before it. */
const NEEDS = {
  pprint: [],
  promesa: [],
  replicant: [],
  'js-interop': [],
  'cljs-ajax': [],
  react: [],
  reagent: ['react'],
  're-frame': ['react', 'reagent'],
} as const;

export type Library = keyof typeof NEEDS;

/** The libraries behind addresses such as `scittle://reagent.js`, with their dependencies, in loading order. */
export function resolveLibraries(addresses: string[]): Library[] {
  const known = Object.keys(NEEDS) as Library[];
  const libraries = addresses.flatMap((address) => {
    const library = known.find((name) => `scittle://${name}.js` === address.trim());
    if (library) return [...NEEDS[library], library];
    throw new Error(`There is no library "${address}". Use ${known.map((name) => `scittle://${name}.js`).join(', ')}.`);
  });
  return [...new Set(libraries)];
}

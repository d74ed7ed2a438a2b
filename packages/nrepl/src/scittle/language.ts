import type { Language } from '@szkrabok/userscripts';
import { installation, librarySource, loadLibraries, openInterpreter } from './interpreter.ts';

/** Runs ClojureScript userscripts. */
export const clojureScript: Language = {
  preload(scripts) {
    const needed = [...new Set(scripts.flatMap(({ libraries }) => libraries))];
    const loaders = needed.map((library) => `${JSON.stringify(library)}:${librarySource(library)}`);
    const programs = scripts.map(({ name, source, libraries }) => ({ name, source, libraries }));
    return `(due)=>${installation}.prepare(due,${JSON.stringify(programs)},{${loaders.join()}})`;
  },

  async run(window, { name, source, libraries }) {
    const interpreter = await openInterpreter(window);
    try {
      await loadLibraries(interpreter, libraries);
      await interpreter.invoke('runScript', name, source);
    } finally {
      await interpreter.release();
    }
  },
};

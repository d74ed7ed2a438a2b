import type { PageObject } from '@szkrabok/driver';
import { asFunction } from './header.ts';
import type { Userscript } from './userscript.ts';

/** What runs the userscripts of one language. */
export interface Language {
  /** Source of the `prepare` function that page/launch.ts takes, for these scripts. */
  preload(scripts: Userscript[]): string;
  /** Runs one script now, and throws if it fails. */
  run(window: PageObject, script: Userscript): Promise<void>;
}

export const javaScript = {
  preload: ({ source }: Userscript): string => `()=>()=>(${asFunction(source)}).call(window,window)`,
  run: async (window: PageObject, { source }: Userscript): Promise<void> => {
    await window.call(`async function(){await(${asFunction(source)}).call(this,this)}`);
  },
};

import type { SharedTab } from '../browser/shared-tab.ts';
import type { Prompts } from './prompts.ts';

/** `createDriver` gives every tab its Prompts. */
export const promptsOf = (tab: SharedTab): Prompts => tab.dialogWatcher as Prompts;

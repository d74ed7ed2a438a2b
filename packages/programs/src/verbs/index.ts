import { expect } from './expect.ts';
import { fill, login, press, select, type, upload } from './fields.ts';
import { job } from './job.ts';
import { menu } from './menu.ts';
import { click, drag, hover } from './pointer.ts';
import { has, links, look, rows, screenshot, text, url } from './reading.ts';
import { back, call, dialog, evaluate, goto, wait } from './tab.ts';
import type { Verb } from './verb.ts';

/** `types/program.d.ts` declares these for editors. */
export const VERBS: Record<string, Verb> = {
  ...{ goto, back, click, menu, hover, fill, type, select, press, drag, upload, dialog, wait, login, expect, job },
  ...{ look, text, rows, links, has, url, screenshot, evaluate, call },
};

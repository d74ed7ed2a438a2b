import type { Chore } from './chore.ts';
import { close, findRepository, issue, milestone, repository } from './gitea.ts';
import { functionNode } from './node-red.ts';
import { category, post, quickEdit, trash } from './wordpress.ts';

export const CHORES: Record<string, Chore> = {
  ...{ issue, repository, milestone, close, find: findRepository },
  ...{ category, 'quick-edit': quickEdit, trash, post, function: functionNode },
};

import { file, issue, repository } from './gitea.ts';
import { notebook } from './jupyterlab.ts';
import { flow, functionNode } from './node-red.ts';
import { post, quickEdit } from './wordpress.ts';

/** No job depends on another, so each can run alone. */
export const JOBS = { repository, issue, file, post, 'quick-edit': quickEdit, function: functionNode, flow, notebook };

export type JobName = keyof typeof JOBS;

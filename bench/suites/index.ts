import { apps } from './apps.ts';
import { cli } from './cli.ts';
import { debug } from './debug.ts';
import { growth } from './growth.ts';
import { idle } from './idle.ts';
import { jobRows } from './job-rows.ts';
import { pages } from './pages.ts';
import { reading } from './reading.ts';
import { savedJobs } from './saved-jobs.ts';
import { sharing } from './sharing.ts';
import { soak } from './soak.ts';
import { startup } from './startup.ts';
import type { Suite } from './suite.ts';
import { tasks } from './tasks.ts';
import { tools } from './tools.ts';
import { view } from './view.ts';
import { writes } from './writes.ts';

export const SUITES: Record<string, Suite> = {
  startup,
  pages,
  reading,
  tasks,
  apps,
  'saved-jobs': savedJobs,
  'job-rows': jobRows,
  debug,
  cli,
  tools,
  growth,
  idle,
  soak,
  sharing,
  view,
  writes,
};

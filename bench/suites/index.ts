import { cli } from './cli.ts';
import { growth } from './growth.ts';
import { idle } from './idle.ts';
import { pages } from './pages.ts';
import { reading } from './reading.ts';
import { soak } from './soak.ts';
import { startup } from './startup.ts';
import type { Suite } from './suite.ts';
import { tasks } from './tasks.ts';

export const SUITES: Record<string, Suite> = { startup, pages, reading, tasks, cli, growth, idle, soak };

export { job, jobHints } from './jobs/operation.ts';
export { run } from './operation.ts';
export { scrape } from './rows/scrape.ts';
export { planScrollRows } from './rows/scroll.ts';

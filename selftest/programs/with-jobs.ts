import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach } from 'vitest';
import { setUpAgent } from '../driver/agent.ts';
import { addIssue, createTracker } from './tracker.ts';

/** An agent and the tracker. Each test starts with no issue, no record of rows, and only the job `add`. */
export async function setUpJobs() {
  const tracker = createTracker();
  const setUp = await setUpAgent(tracker.routes);
  const { agent, sandbox, site } = setUp;
  const origin = site.url('');
  const folder = join(sandbox.cwd, 'jobs');
  const write = (name: string, code: string) => writeFileSync(join(folder, `${name}.js`), code);
  beforeEach(() => {
    tracker.reset();
    for (const each of [folder, join(sandbox.home, 'jobs'), join(sandbox.home, 'profiles/default/jobs')])
      rmSync(each, { recursive: true, force: true });
    mkdirSync(folder);
    write('add', addIssue(origin));
  });
  return {
    ...setUp,
    tracker,
    origin,
    write,
    /** Writes a job from its header's further lines and its code. */
    define: (name: string, tags: string[], code: string) =>
      write(name, `/**\n${[`@site ${origin}`, ...tags].map((tag) => ` * ${tag}\n`).join('')} */\n${code}`),
    read: (name: string) => readFileSync(join(folder, `${name}.js`), 'utf8'),
    program: (code: string) => agent.call('workflow_run', { code }),
    run: (name: string, args = {}, more = {}) => agent.result('workflow_job', { name, args, ...more }),
    fails: (name: string, args = {}, more = {}) => agent.fails('workflow_job', { name, args, ...more }),
    /** Saves, and gives the code without its header. */
    save: async (params = {}, more = {}) =>
      String(
        (await agent.result('workflow_job', { action: 'save', name: 'saved', params, overwrite: true, ...more })).data
          .code,
      )
        .split('*/\n')[1]
        .trim(),
  };
}

import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { CHORES } from './chores/index.ts';
import { CONTESTANTS } from './contestants/index.ts';
import { renderTable } from './measure/report.ts';
import { Samples } from './measure/samples.ts';
import manifest from './package.json' with { type: 'json' };
import { PAGES } from './site/pages.ts';
import { startSite } from './site/server.ts';
import { adviceFor, JOB_NAMES } from './suites/apps.ts';
import { SUITES } from './suites/index.ts';
import { firstStart } from './suites/startup.ts';
import { CHROMIUM, saveResult } from './workspace.ts';

const ALL_JOBS = [...new Set([...JOB_NAMES, ...Object.keys(CHORES)])];

function runCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

const program = new Command('npm run bench --')
  .description('Measures szkrabok beside its peers, on loopback pages, and prints Markdown tables of medians.')
  .addArgument(new Argument('[suites...]', 'what to measure; all if left out').choices(Object.keys(SUITES)))
  .option('--runs <count>', 'samples of each figure (default: 5, and 1 on real applications)', runCount)
  .addOption(new Option('--only <names...>', 'contestants').choices(CONTESTANTS.map(({ name }) => name)))
  .addOption(new Option('--pages <names...>', 'pages').choices(PAGES.map(({ name }) => name)))
  .addOption(new Option('--jobs <names...>', 'jobs of the apps and saved-jobs suites').choices(ALL_JOBS))
  .option('--quick', 'one sample, and smaller growth, idle and soak suites: a check of the benchmark itself')
  .addHelpText(
    'after',
    "\nCHROMIUM names the browser, and PYDOC the html folder of python3-doc.\nAPPS_PATH lists folders with the applications' programs, and WORDPRESS names the folder of WordPress.\nbench/results keeps the tables as report.md, with every sample and reply.",
  )
  .parse();
const {
  runs,
  only,
  pages,
  jobs = ALL_JOBS,
  quick = false,
} = program.opts<{ runs?: number; only?: string[]; pages?: string[]; jobs?: string[]; quick?: boolean }>();

const advice = program.args.includes('apps') ? adviceFor(jobs.filter((name) => JOB_NAMES.includes(name))) : '';
if (advice) program.error(advice);

const chromium = execFileSync(CHROMIUM, ['--version'], { encoding: 'utf8', stdio: 'pipe' }).trim();
const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
const versions = Object.entries(manifest.dependencies).map((entry) => entry.join(' '));

let report = '';
function print(paragraph: string): void {
  console.log(`${paragraph}\n`);
  report += `${paragraph}\n\n`;
  saveResult('report.md', report);
}

print(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}; Node ${process.version}; ${chromium}`);
print(versions.join(', '));

const site = await startSite();
const chosen = Object.entries(SUITES).filter(([name]) => program.args.length === 0 || program.args.includes(name));
// These suites count nothing until each browser has started, so they need no first start.
if (chosen.some(([name]) => !['apps', 'saved-jobs', 'job-rows'].includes(name)))
  chosen.unshift(['first start', firstStart]);
for (const [name, suite] of chosen) {
  const samples = new Samples();
  await samples.attempt({ label: 'The suite' }, name, () =>
    suite({
      site,
      samples,
      quick,
      jobs,
      runs: quick ? 1 : (runs ?? (name === 'apps' || name === 'saved-jobs' ? 1 : 5)),
      contestants: CONTESTANTS.filter((contestant) => only?.includes(contestant.name) ?? true),
      pages: PAGES.filter((page) => pages?.includes(page.name) ?? true),
    }),
  );
  print(`### ${name} (load average ${loadavg()[0]?.toFixed(1)})\n\n${renderTable(samples)}`);
  saveResult(`${name}.json`, JSON.stringify(samples.rows, null, 2));
  if (samples.rows.some(({ failed }) => failed.length > 0)) process.exitCode = 1;
}
site.close();

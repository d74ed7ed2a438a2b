import assert from 'node:assert/strict';
import { MODES, planted, startViteApp, type ViteApp } from '../../selftest/debug/vite-app.ts';
import { connect, type Connection, type Exchange } from '../contestants/connection.ts';
import { type McpContestant, speaksMcp, type ToolCall } from '../contestants/contestant.ts';
import { inTurn } from '../contestants/index.ts';
import { costOf } from '../measure/tokens.ts';
import { transcriptOf } from '../measure/transcript.ts';
import { saveResult } from '../workspace.ts';
import type { Run } from './suite.ts';

/** What has to stand in the replies for each question to count as answered. */
const ANSWERS = {
  throw: new RegExp(`${planted('src/sync.ts', 'throw').replace('src/', '')}\\b`),
  'slow render': new RegExp(`forecast|${planted('src/Report.tsx', 'slow').replace('src/', '')}\\b`),
  'layout shift': /Open orders/,
  'missing label': /coupon/,
};

type Question = keyof typeof ANSWERS;

interface Asking {
  /** Sends a call that counts, and gives its reply. */
  ask(...call: ToolCall): Promise<string>;
  click(button: string): Promise<string>;
}

interface Way {
  waitFor(text: string): ToolCall;
  /** What an agent asks once, to learn of the tools that are not in its list. */
  lookUp: ToolCall[];
  /** The fewest calls that answer each question on a page that has loaded. */
  questions: Record<Question, (asking: Asking) => Promise<unknown>>;
}

const pageId = 1;
const more = (tool: string, args = {}): ToolCall => ['browser_more', { tool, arguments: args }];

const READ_SHIFTS = `() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().map(({ value, sources }) => [value, sources.map(({ node }) => node?.cloneNode().outerHTML)]);
}`;

const WAYS: Record<string, Way> = {
  szkrabok: {
    waitFor: (text) => ['nav_wait', { text }],
    lookUp: [
      ['browser_more', {}],
      ['browser_more', { tool: 'browser_performance' }],
    ],
    questions: {
      async throw({ ask, click }) {
        if (!ANSWERS.throw.test(await click('Sync'))) await ask('extract_console', { level: 'error' });
      },
      async 'slow render'({ ask, click }) {
        await ask(...more('browser_performance', { action: 'start' }));
        await click('Show report');
        await ask(...more('browser_performance', { action: 'stop' }));
      },
      'layout shift': ({ ask }) => ask(...more('browser_performance')),
      'missing label': ({ ask }) => ask(...more('browser_audit')),
    },
  },
  'devtools-mcp': {
    waitFor: (text) => ['wait_for', { pageId, text: [text] }],
    lookUp: [],
    questions: {
      async throw({ ask, click }) {
        await click('Sync');
        await ask('list_console_messages', { pageId, types: ['error'], includeStackTraces: true });
      },
      async 'slow render'({ ask, click }) {
        await ask('performance_start_trace', { pageId, reload: false, autoStop: false });
        await click('Show report');
        const trace = await ask('performance_stop_trace', { pageId });
        // Of the insights that it offers, only this one names any code.
        const insight = { pageId, insightSetId: 'NO_NAVIGATION', insightName: 'ForcedReflow' };
        if (!ANSWERS['slow render'].test(trace)) await ask('performance_analyze_insight', insight);
      },
      // Its trace has to reload the page, and costs ten times the tokens of this script.
      'layout shift': ({ ask }) => ask('evaluate_script', { pageId, function: READ_SHIFTS, waitForStableDom: false }),
      'missing label': ({ ask }) => ask('lighthouse_audit', { pageId, mode: 'snapshot' }),
    },
  },
};

/** Loading the page and finding its buttons are not counted. */
async function answer(server: Connection, way: Way, app: ViteApp, question: Question): Promise<Exchange[]> {
  await server.send(server.says.open(app.url));
  await server.send(way.waitFor('Free delivery'));
  const { text: screen } = await server.send(server.says.snapshot);
  const exchanges: Exchange[] = [];
  const ask = async (...call: ToolCall): Promise<string> => {
    const exchange = await server.send(call);
    exchanges.push(exchange);
    return exchange.text;
  };
  await way.questions[question]({
    ask,
    click: (name) => ask(...server.says.click(server.ref(screen, `button "${name}"`))),
  });
  return exchanges;
}

async function answerAll(contestant: McpContestant, app: ViteApp, mode: string, { samples }: Run): Promise<void> {
  await using server = await connect(contestant);
  const way = WAYS[server.name] as Way;
  const all: Exchange[] = [];
  for (const call of way.lookUp) all.push(await server.send(call));
  const unanswered: Question[] = [];
  for (const question of Object.keys(ANSWERS) as Question[]) {
    const exchanges = await answer(server, way, app, question);
    if (!exchanges.some(({ text }) => ANSWERS[question].test(text))) unanswered.push(question);
    const { tokens, ms } = costOf(exchanges);
    samples.record({ label: `${mode}: ${question}, tokens` }, server.name, tokens);
    samples.record({ label: `${mode}: ${question}, ms` }, server.name, ms);
    all.push(...exchanges);
  }
  const { tokens, ms } = costOf(all);
  samples.record({ label: `${mode}: all four and looking up the tools, tokens`, goal: 0.5 }, server.name, tokens);
  samples.record({ label: `${mode}: all four and looking up the tools, ms`, goal: 1 }, server.name, ms);
  samples.record({ label: `${mode}: unanswered` }, server.name, unanswered.length);
  saveResult(
    `${server.name}.debug.${mode}.txt`,
    `Unanswered: ${unanswered.join(', ') || 'none'}\n\n${transcriptOf(all)}`,
  );
  // A peer's gap is a finding, and ours a failure.
  if (server.name === 'szkrabok') assert.deepEqual(unanswered, []);
}

/** Four questions about a Vite and React application with planted faults, in development and as a minified build. */
export async function debug(run: Run): Promise<void> {
  const contestants = run.contestants.filter(speaksMcp).filter(({ name }) => name in WAYS);
  for (const mode of MODES) {
    await using app = await startViteApp(mode);
    for (let round = 0; round < run.runs; round++)
      for (const contestant of inTurn(contestants, round))
        await run.samples.attempt({ label: `${mode}: unanswered` }, contestant.name, () =>
          answerAll(contestant, app, mode, run),
        );
  }
}

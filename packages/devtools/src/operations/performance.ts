import { definePageOperation, output, overwrite, OWNER_ONLY, type Result, type Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { logOf } from '../log/tab-log.ts';
import { explainSlowness, writeSlowness } from '../performance/slowness.ts';
import { readTrace, type TraceEvent } from '../performance/trace.ts';
import { runningTrace, startTrace, stopTrace } from '../performance/tracing.ts';

/** A trace names the addresses of every tab. */
const maskAddressesInJson = ({ browser }: Tab, json: string): string =>
  json.replace(/"(?:https?|wss?):\/\/(?:[^"\\]|\\.)*"/g, (address) =>
    /[?#@]/.test(address) ? JSON.stringify(browser.masker.text(JSON.parse(address) as string)) : address,
  );

async function stop(tab: Tab, destination: { path?: string; overwrite?: boolean }): Promise<Result> {
  const running = runningTrace(tab);
  // Checked first, so that a bad path does not cost the recording.
  const { path, save } = await output(tab.call, destination, 'performance', '.json');
  const { trace, isCut } = await stopTrace(running);
  const json = trace.toString();
  await save(maskAddressesInJson(tab, json), OWNER_ONLY);
  const { traceEvents } = JSON.parse(json) as { traceEvents: TraceEvent[] };
  const found = await explainSlowness(readTrace(traceEvents), logOf(running.tab).sources(tab.call.settings.policy));
  const cut = isCut ? ['The recording filled up and lacks its end. Record less at a time.'] : [];
  return { text: writeSlowness(found, [...cut, `Saved ${path}`]), data: { ...found, path } };
}

export const measure = definePageOperation({
  name: 'browser_performance',
  description:
    'Measure Web Vitals, or find what makes the page slow. vitals (the default): LCP, CLS, INP and TTFB, with the elements to blame. ' +
    'start, then act or reload, then stop: long tasks and the hottest source lines. stop saves a trace for DevTools, at path if given.',
  input: { action: z.enum(['vitals', 'start', 'stop']).optional(), path: z.string().min(1).optional(), overwrite },
  help: {
    action: 'read the Web Vitals (the default), or start or stop a recording',
    path: "with stop, the trace file to write (default: a new one among the profile's downloads)",
  },
  effect: 'destructive',
  feed: ({ action = 'vitals' }) =>
    ({
      vitals: { did: "Measured the page's speed", tried: "measure the page's speed" },
      start: { did: 'Began to record what slows the page', tried: 'record what slows the page' },
      stop: { did: 'Saved the recording of what slows the page', tried: 'save the recording of what slows the page' },
    })[action],
  onlyLooks: true,
  command: {
    name: 'perf',
    positional: ['action', 'path'],
    examples: ['szkrabok perf', 'szkrabok perf start', 'szkrabok perf stop slow.json'],
  },
  async run(tab, { action, ...destination }) {
    // On the command line, a word that is no action is taken for the path.
    if (!action && destination.path !== undefined)
      throw new SzkrabokError('usage', 'The action is vitals, start or stop. Give a path only with stop.');
    if (action === 'stop') return stop(tab, destination);
    if (destination.path !== undefined)
      throw new SzkrabokError('usage', `${action} saves no file. Give the path with stop.`);
    if (action !== 'start') return (await import('../performance/vitals.ts')).reportVitals(tab);
    await startTrace(tab);
    return { text: 'Recording. Do what is slow, or reload, then stop.', data: { recording: true } };
  },
});

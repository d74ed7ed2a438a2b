import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { Sources } from '../browser/log/sources.ts';
import { definePageOperation, type Result } from '../client/operation.ts';
import { output, OWNER_ONLY } from '../client/save-file.ts';
import type { Tab } from '../client/tab.ts';
import { recordingOf, startRecording, stopRecording } from '../debug/recording.ts';
import { explainSlowness, writeSlowness } from '../debug/slowness.ts';
import { readTrace, type TraceEvent } from '../debug/trace.ts';
import { overwrite } from './inputs.ts';

/** A trace names the addresses of every tab. */
const maskAddressesInJson = ({ session }: Tab, json: string): string =>
  json.replace(/"(?:https?|wss?):\/\/(?:[^"\\]|\\.)*"/g, (address) =>
    /[?#@]/.test(address) ? JSON.stringify(session.masker.text(JSON.parse(address) as string)) : address,
  );

async function stop(tab: Tab, wish: { path?: string; overwrite?: boolean }): Promise<Result> {
  const recording = recordingOf(tab);
  // Checked first, so that a bad path does not cost the recording.
  const { path, save } = await output(tab.call, wish, 'performance', '.json');
  const { trace, isCut } = await stopRecording(recording);
  const json = trace.toString();
  await save(maskAddressesInJson(tab, json), OWNER_ONLY);
  const { traceEvents } = JSON.parse(json) as { traceEvents: TraceEvent[] };
  const found = await explainSlowness(readTrace(traceEvents), new Sources(recording.tab, tab.call.settings.policy));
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
  onlyLooks: true,
  command: {
    name: 'perf',
    positional: ['action', 'path'],
    examples: ['szkrabok perf', 'szkrabok perf start', 'szkrabok perf stop slow.json'],
  },
  async run(tab, { action, ...wish }) {
    // On the command line, a word that is no action is taken for the path.
    if (!action && wish.path !== undefined)
      throw new SzkrabokError('usage', 'The action is vitals, start or stop. Give a path only with stop.');
    if (action === 'stop') return stop(tab, wish);
    if (wish.path !== undefined) throw new SzkrabokError('usage', `${action} saves no file. Give the path with stop.`);
    if (action !== 'start') return (await import('../debug/vitals.ts')).reportVitals(tab);
    await startRecording(tab);
    return { text: 'Recording. Do what is slow, or reload, then stop.', data: { recording: true } };
  },
});

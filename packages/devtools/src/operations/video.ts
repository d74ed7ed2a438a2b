import {
  type Call,
  type Client,
  defineOperation,
  logFailure,
  type Output,
  output,
  overwrite,
  type Result,
  tabArgument,
} from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { counted } from '../debug/units.ts';
import { LONGEST_PAUSE_SECONDS } from '../video/film.ts';
import type { Video, VideoRecorder } from '../video/recorder.ts';

interface OutputOptions {
  path?: string;
  overwrite?: boolean;
}

interface Running {
  recorder: VideoRecorder;
  destination: OutputOptions;
  /** Kept until it is saved, so that a path that cannot be written does not lose it. */
  video?: Promise<Video>;
  ignoreLeaving(): void;
}

const running = new WeakMap<Client, Running>();

const fileFor = (call: Call, destination: OutputOptions): Promise<Output> =>
  output(call, destination, 'video', '.webm');

async function save(client: Client, current: Running, file: Output): Promise<Result> {
  const { webm, cutShort, hasGap, ...facts } = await (current.video ??= current.recorder.stop());
  await file.save(webm);
  current.ignoreLeaving();
  if (running.get(client) === current) running.delete(client);
  const { seconds, width, height, clicks } = facts;
  const size = webm.length < 1e6 ? `${Math.ceil(webm.length / 1e3)} kB` : `${(webm.length / 1e6).toFixed(1)} MB`;
  const about = `${seconds.toFixed(1)} s, ${width}×${height}, ${counted(clicks, 'click')}, ${size}`;
  const sentences = [
    `Saved ${file.path} (${about}).`,
    hasGap && 'It leaves out the time in which a field showed a password or a code.',
    cutShort && `It ends early, because ${cutShort}.`,
  ];
  return {
    text: sentences.filter(Boolean).join(' '),
    data: { path: file.path, ...facts, bytes: webm.length, ...(cutShort && { cutShort }) },
  };
}

async function start(call: Call, given: OutputOptions): Promise<Result> {
  const { client } = call;
  const file = await fileFor(call, given);
  const tab = await call.tab('act');
  return tab.shared.inTurn(call.signal, async () => {
    if (running.has(client)) throw new SzkrabokError('usage', 'You are recording a video already. Stop it first.');
    tab.shared.refuseIfDialog();
    tab.refuseIfUnusable();
    const { VideoRecorder } = await import('../video/recorder.ts');
    const recorder = await VideoRecorder.start(tab.shared);
    const ignoreLeaving = client.onLeave(tab.browser.profile, () => {
      ignoreLeaving();
      running.delete(client);
      tab.browser.delayClose(save(client, current, file).catch(logFailure));
    });
    // The absolute path is kept, since the command that stops may run in another folder.
    const current = { recorder, destination: { ...given, path: given.path && file.path }, ignoreLeaving };
    running.set(client, current);
    return {
      text: `Recording tab ${tab.number}. Pauses are cut to ${LONGEST_PAUSE_SECONDS} s.`,
      data: { recording: true },
    };
  });
}

async function stop(call: Call, given: OutputOptions): Promise<Result> {
  const current = running.get(call.client);
  if (!current) throw new SzkrabokError('usage', 'You are recording no video. Start one first.');
  const { path = current.destination.path, overwrite = given.path ? undefined : current.destination.overwrite } = given;
  return save(call.client, current, await fileFor(call, { path, overwrite }));
}

export const video = defineOperation({
  name: 'browser_video',
  description:
    "Start recording a WebM video of the tab, with its clicks shown, or stop and save it: at path, or else among the profile's downloads.",
  input: {
    action: z.enum(['start', 'stop']),
    path: z.string().min(1).optional(),
    overwrite,
    tab: tabArgument.optional(),
  },
  unlisted: ['tab'],
  help: { path: "the file to write (default: a new one among the profile's downloads)" },
  effect: 'destructive',
  feed: ({ action }) =>
    ({
      start: { did: 'Began to record a video', tried: 'record a video' },
      stop: { did: 'Saved the video', tried: 'save the video' },
    })[action],
  command: {
    name: 'video',
    positional: ['action', 'path'],
    examples: ['szkrabok video start', 'szkrabok video stop demo.webm'],
  },
  run: (call, { action, path, overwrite }) => (action === 'start' ? start : stop)(call, { path, overwrite }),
});

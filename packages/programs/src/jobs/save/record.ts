/** Records a person's clicks as a job. */
import {
  type Call,
  type Client,
  goto,
  type History,
  ignoreBecause,
  logFailure,
  type Result,
  untilAborted,
} from '@szkrabok/driver';
import { startRecording } from '@szkrabok/recording';
import { sshAdvice, viewOf } from '@szkrabok/view';
import { nameOf } from '../file/store.ts';
import { givenIn, type SaveRequest } from './request.ts';
import { fileFor, saveJob } from './save.ts';

const LONGEST_MS = 60 * 60_000;

interface Recording {
  name: string;
  request: SaveRequest;
  /** The number of the client's own last step when it was saved. */
  savedAt?: number;
  /** Ends it, if it has not ended yet. `isSaved` says that the caller saves it. */
  stop(isSaved?: boolean): Promise<History>;
}

/** Each client's latest. It is kept when it has ended, so that it can be saved again with other parameters. */
const recordings = new WeakMap<Client, Recording>();

export async function recordJob(
  call: Call,
  name: string,
  { url, ...request }: SaveRequest & { url?: string },
): Promise<Result> {
  const { client, options } = call;
  fileFor(call, name, request);
  givenIn(request);
  await recordings.get(client)?.stop();
  if (url !== undefined) await goto(call, url);
  const browser = await call.browser();
  const recorder = await startRecording(browser, () => undefined);
  // An agent has to ask, since the person may not know of its recording.
  client.setRecordingPerson(browser, options.shell === true);
  const ended = new AbortController();
  let stopping: Promise<History> | undefined;
  const stop = (isSaved = false): Promise<History> => (
    ended.abort(isSaved),
    forget(),
    // Its timer stops it again, by when the client may be making another.
    stopping || client.setRecordingPerson(browser, false),
    (stopping ??= recorder.stop().then(() => recorder.history))
  );
  const forget = client.onLeave(browser.profile, () => void stop().catch(logFailure));
  setTimeout(() => void stop().catch(logFailure), LONGEST_MS).unref();
  recordings.set(client, { name: nameOf(name), request, stop });
  await recorder.ready;
  if (!options.shell)
    return {
      text: `Recording. Ask the person to do the task once, with session_ask. Then call workflow_job with action "save" and this name.`,
      data: { recording: true },
    };

  // A command waits, since its client is gone once the person has closed the browser.
  const view =
    browser.headless && !browser.remote
      ? await (await viewOf(client.driver, browser.profile)).tellAddress()
      : undefined;
  const where = view
    ? [`There is no window, so open the live view in your own browser: ${view}`, sshAdvice(call.env, view)]
    : [];
  options.onOutput?.(
    `${['Do the task once in the browser. Then press Ctrl-C here.', ...where].filter(Boolean).join('\n')}\n`,
  );
  await untilAborted(AbortSignal.any([ended.signal, call.signal]), browser.closed).catch(
    ignoreBecause('the command ends it'),
  );
  const history = await stop();
  return ended.signal.reason === true ? { text: '', data: {} } : saveJob(call, name, request, history);
}

/** Saves the recording of that name unless the client has acted since it was first saved. Otherwise it saves what the client has done. */
export async function saveLatest(call: Call, name: string, request: SaveRequest): Promise<Result> {
  const recording = request.code === undefined ? recordings.get(call.client) : undefined;
  const count = call.client.history?.count;
  if (recording?.name !== nameOf(name) || (recording.savedAt ??= count) !== count) return saveJob(call, name, request);
  const given = Object.fromEntries(Object.entries(request).filter(([, value]) => value !== undefined));
  return saveJob(call, name, { ...recording.request, ...given }, await recording.stop(true));
}

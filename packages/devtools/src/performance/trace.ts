/** Reads what matters out of a Chromium trace. Times are in milliseconds, and positions are still in the scripts. */
import { type CallFrame, type Position, positionOf } from '../log/stack.ts';

const LONG_TASK_MS = 50;
const LAYOUTS = new Set(['Layout', 'UpdateLayoutTree']);
const TASK_KINDS: Record<string, string> = {
  TimerFire: 'timer',
  FireAnimationFrame: 'animation frame',
  EvaluateScript: 'script start',
  'v8.evaluateModule': 'script start',
  'v8.compile': 'compiling',
  'v8.compileModule': 'compiling',
  'v8.produceModuleCache': 'compiling',
  FunctionCall: 'script',
  RunMicrotasks: 'script',
  ParseHTML: 'HTML parsing',
  Layout: 'layout',
  UpdateLayoutTree: 'styles',
  Paint: 'paint',
  MajorGC: 'garbage collection',
};

interface Data {
  type?: string;
  url?: string;
  requestId?: string;
  renderBlocking?: string;
  finishTime?: number;
  frame?: string;
  processId?: number;
  frames?: { frame: string; processId: number }[];
  startTime?: number;
  timeDeltas?: number[];
  cpuProfile?: { nodes?: { id: number; parent?: number; callFrame: Partial<CallFrame> }[]; samples?: number[] };
  stackTrace?: CallFrame[];
}

export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds. */
  ts: number;
  dur?: number;
  id?: string;
  args?: { name?: string; data?: Data; beginData?: Data };
}

/** One path through the code: a function, and the path that called it. */
export interface CallPath {
  position: Position;
  caller?: CallPath;
}

export interface Sample {
  at: number;
  ms: number;
  path: CallPath;
}

export interface Trace {
  ms: number;
  longTasks: { at: number; ms: number; kind: string }[];
  samples: Sample[];
  forcedLayouts: { ms: number; stack: Position[]; isLayout: boolean }[];
  blocking: { url: string; ms: number }[];
}

const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}/${tid}`;

/** The main threads of the processes that held the tab's frames. */
function mainThreads(events: TraceEvent[]): Set<string> {
  const processes = new Set<number | undefined>();
  for (const { name, args } of events) {
    if (name === 'TracingStartedInBrowser')
      for (const { processId } of args?.data?.frames ?? []) processes.add(processId);
    if (name === 'FrameCommittedInBrowser' || name === 'ProcessReadyInBrowser') processes.add(args?.data?.processId);
  }
  const isMain = ({ name, args, pid }: TraceEvent): boolean =>
    name === 'thread_name' && args?.name === 'CrRendererMain' && processes.has(pid);
  return new Set(events.filter(isMain).map(threadOf));
}

/** A profile begins on the thread that it samples, and its chunks come from another. */
function samplesOf(profile: TraceEvent, events: TraceEvent[]): Sample[] {
  const paths = new Map<number | undefined, CallPath | undefined>();
  const ticks: { at: number; path?: CallPath }[] = [];
  let time = profile.args?.data?.startTime ?? profile.ts;
  for (const { name, id, pid, args } of events) {
    if (name !== 'ProfileChunk' || id !== profile.id || pid !== profile.pid) continue;
    const { cpuProfile: { nodes = [], samples = [] } = {}, timeDeltas = [] } = args?.data ?? {};
    for (const { id, parent, callFrame } of nodes) {
      const { url, functionName = '', lineNumber = 0, columnNumber = 0 } = callFrame;
      const caller = paths.get(parent);
      // The browser's own functions have no address, and their time is their caller's.
      paths.set(id, url ? { position: positionOf({ url, functionName, lineNumber, columnNumber }), caller } : caller);
    }
    samples.forEach((node, index) =>
      ticks.push({ at: (time += timeDeltas[index] ?? 0) / 1000, path: paths.get(node) }),
    );
  }
  ticks.sort((a, b) => a.at - b.at);
  return ticks.flatMap(({ at, path }, index) => (path ? { at, path, ms: (ticks[index + 1]?.at ?? at) - at } : []));
}

/** What the task spent most of its time on. An event counts before the script that handles it. */
function kindOf({ ts, dur = 0, pid }: TraceEvent, parts: TraceEvent[]): string {
  const inside = parts.filter((part) => part.pid === pid && part.ts >= ts && part.ts < ts + dur);
  const [longest] = inside.sort((a, b) => (b.dur ?? 0) - (a.dur ?? 0));
  if (!longest) return 'other work';
  return longest.name === 'EventDispatch' ? `${longest.args?.data?.type} event` : (TASK_KINDS[longest.name] ?? '');
}

function blockingRequests(events: TraceEvent[]): Trace['blocking'] {
  const finished = new Map(
    events.flatMap(({ name, args, ts }) => (name === 'ResourceFinish' ? [[args?.data?.requestId, ts] as const] : [])),
  );
  return events.flatMap(({ name, args, ts }) => {
    const { url = '', requestId, renderBlocking } = args?.data ?? {};
    const blocks = name === 'ResourceSendRequest' && /^(blocking|in_body_parser_blocking)$/.test(renderBlocking ?? '');
    return blocks ? { url, ms: ((finished.get(requestId) ?? events.at(-1)?.ts ?? ts) - ts) / 1000 } : [];
  });
}

export function readTrace(all: TraceEvent[]): Trace {
  const threads = mainThreads(all);
  const events = all.filter((event) => event.ts > 0 && threads.has(threadOf(event))).sort((a, b) => a.ts - b.ts);
  const parts = events.filter(({ name, dur = 0 }) => dur > 5_000 && (name in TASK_KINDS || name === 'EventDispatch'));
  // Starting the profiler is a task too, and none of the page's.
  const starts = events.filter(({ name }) => name === 'CpuProfiler::StartProfiling');
  const isOurs = ({ ts, dur = 0, pid }: TraceEvent): boolean =>
    starts.some((start) => start.pid === pid && start.ts >= ts && start.ts <= ts + dur && (start.dur ?? 0) > dur / 2);
  return {
    ms: ((events.at(-1)?.ts ?? 0) - (events[0]?.ts ?? 0)) / 1000,
    longTasks: events
      .filter((event) => event.name === 'RunTask' && (event.dur ?? 0) > LONG_TASK_MS * 1000 && !isOurs(event))
      .map((task) => ({ at: task.ts / 1000, ms: (task.dur ?? 0) / 1000, kind: kindOf(task, parts) })),
    samples: events.filter(({ name }) => name === 'Profile').flatMap((profile) => samplesOf(profile, all)),
    forcedLayouts: events.flatMap(({ name, dur = 0, args }) => {
      const frames = LAYOUTS.has(name) ? args?.beginData?.stackTrace?.filter(({ url }) => url) : undefined;
      // Unlike a profile's, these lines and columns count from 1.
      const stack = frames?.map((frame) => ({
        ...positionOf(frame),
        line: frame.lineNumber,
        column: frame.columnNumber,
      }));
      return stack?.length ? { ms: dur / 1000, stack, isLayout: name === 'Layout' } : [];
    }),
    blocking: blockingRequests(events),
  };
}

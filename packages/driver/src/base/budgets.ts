/** How long each thing is waited for at most, in milliseconds. A tab's own are in `tab.budgets`. */

/** Work in the page, which takes longer on a slow CPU. */
const PAGE = {
  /** A page that says nothing for this long is taken to hang. */
  answer: 6_000,
  /** A question that costs the page nothing, to see whether it runs at all. */
  alive: 1_000,
  /** A question that is worth asking only if the answer comes soon. */
  optional: 2_000,
  /** The same for each frame, so that one slow frame does not hold up the page around it. */
  frameAnswer: 500,
  frameReading: 3_000,
  /** A frame that has to answer, as for a check for passwords or an audit. */
  everyFrame: 10_000,
  /** A walk through all of a very large page. */
  wholePage: 40_000,
  /** For a target to appear and become usable. */
  target: 800,
  /** One of Playwright's actions on an element that is ready. */
  input: 4_000,
  /** For a control to open its list or show its new value. */
  reaction: 700,
  listRows: 1_500,
  listClosing: 350,
  /** For the file chooser or the first write that a click should cause. */
  chooser: 2_000,
  /** A page that never stops changing. */
  churn: 250,
  /** A timer that the action set, while nothing has changed yet. */
  timer: 700,
  /** A timer that the input itself set, after a first small change. Pages wait up to 500 ms for a second click or key. */
  inputTimer: 550,
  /** The same for the next call that reads, if nothing has changed at all. */
  lateTimer: 1_200,
};

/** Waits that depend on a server, which take longer on a slow network too. */
const SERVER = {
  /** An answer that the action cannot go on without, such as a dropdown's options or a login's verdict. */
  server: 8_000,
  navigation: 15_000,
  /** For a document to be parsed or loaded, or a popup to open. */
  document: 5_000,
  /** For a target that the call before it in a batch may only just have asked for, and for a login form. */
  laterTarget: 4_000,
  download: 2_000,
  /** After an action: a request that it caused. */
  request: 3_000,
  /** Any other request: it may be a long poll, which never ends. */
  otherRequest: 1_000,
  /** The answer to a message on a WebSocket, which may get none. */
  socket: 250,
  /** The start of a body, after its headers. */
  body: 700,
  /** Images and the like, after the document is there. */
  load: 300,
  /** A page that shows that it is working, while no request is open. */
  working: 2_500,
  /** All the waiting after an ordinary action. */
  total: 5_000,
  /** The same, while the page has nothing to use or no outcome to show, and its server has yet to answer. */
  stalled: 15_000,
  /** The same, for an application that starts slowly but does get its answers. */
  starting: 25_000,
};

const FIXED = {
  /** One call. MCP hosts give up at about 60 seconds. */
  call: 50_000,
  /** One long part of a call, such as a screenshot or a chain of redirects. It leaves time for the reply. */
  longWork: 30_000,
  /** The browser's own answer, for which it needs no page. */
  browser: 3_000,
  /** A request that the page makes all the time. */
  routineRequest: 200,
  animation: 1_000,
  /** For an event that may come a moment after another that tells of the same thing. */
  lateEvent: 300,
};

export const BUDGETS = { ...PAGE, ...SERVER, ...FIXED };
export type Budgets = typeof BUDGETS;

/** No budget grows beyond this, so that a call can still reply before its deadline. */
const LONGEST_STRETCHED = 25_000;

const stretch = (budgets: Record<string, number>, times: number): object =>
  Object.fromEntries(
    Object.entries(budgets).map(([name, ms]) => [name, Math.max(ms, Math.min(ms * times, LONGEST_STRETCHED))]),
  );

/** The budgets of a tab whose CPU and network are so many times slower. */
export const slowedBudgets = (cpu: number, network: number): Budgets => ({
  ...BUDGETS,
  ...stretch(PAGE, cpu),
  ...stretch(SERVER, Math.max(cpu, network)),
});

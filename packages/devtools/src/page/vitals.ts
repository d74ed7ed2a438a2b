/** The document's Web Vitals. The browser keeps their entries from the start, so nothing has to run before they are asked for. */
import { nextFrame, type Walker } from '@szkrabok/driver/page';
import {
  type CLSMetricWithAttribution,
  type INPMetricWithAttribution,
  type LCPMetricWithAttribution,
  onCLS,
  onINP,
  onLCP,
  onTTFB,
  type TTFBMetricWithAttribution,
} from 'web-vitals/attribution';

const IDLE_MS = 1_100;

export interface Vital {
  value: number;
  rating: string;
  /** The id of the element to blame, unless it has left the page. */
  element?: number;
  /** Milliseconds. */
  phases?: Record<string, number>;
}

export interface Vitals {
  LCP?: Vital & { url?: string };
  /** `after` is the element before the one that moved: most often the one that came late or grew. */
  CLS?: Vital & { at?: number; down?: number; right?: number; after?: number };
  INP?: Vital & { interaction?: string };
  TTFB?: Vital;
  /** Nothing is painted, and so nothing measured, in a tab that is not shown. */
  wasHidden: boolean;
}

const latest: {
  lcp?: LCPMetricWithAttribution;
  cls?: CLSMetricWithAttribution;
  inp?: INPMetricWithAttribution;
  ttfb?: TTFBMetricWithAttribution;
} = {};
let observing = false;

function observe(): void {
  observing = true;
  const options = { reportAllChanges: true };
  onLCP((metric) => (latest.lcp = metric), options);
  onCLS((metric) => (latest.cls = metric), options);
  onINP((metric) => (latest.inp = metric), options);
  onTTFB((metric) => (latest.ttfb = metric));
}

/** The library starts some observers from others, and reports when the page is idle. */
async function reported(): Promise<void> {
  for (let round = 0; round < 2; round++) {
    await nextFrame();
    await Promise.race([
      new Promise((resolve) => requestIdleCallback(resolve)),
      scheduler.postTask(() => undefined, { delay: IDLE_MS }),
    ]);
  }
}

const elementOf = (node: Node | null | undefined): Element | undefined =>
  (node instanceof Element ? node : node?.parentElement) ?? undefined;

function drawnBefore(element: Element | undefined): Element | undefined {
  for (let outer: Element | null | undefined = element; outer; outer = outer.parentElement)
    for (let other = outer.previousElementSibling; other; other = other.previousElementSibling)
      if (other.getBoundingClientRect().height > 0 && !/absolute|fixed/.test(getComputedStyle(other).position))
        return other;
  return undefined;
}

export async function readVitals({ idOf }: Walker): Promise<Vitals> {
  if (!observing) observe();
  await reported();
  const id = (node: Node | null | undefined): number | undefined => {
    const element = elementOf(node);
    return element?.isConnected ? idOf(element) : undefined;
  };
  const { lcp, cls, inp, ttfb } = latest;
  const shift = cls?.attribution.largestShiftSource;
  const down = shift && shift.currentRect.y - shift.previousRect.y;
  return {
    wasHidden: performance.getEntriesByType('visibility-state').some(({ name }) => name === 'hidden'),
    LCP: lcp && {
      value: lcp.value,
      rating: lcp.rating,
      element: id(lcp.attribution.lcpEntry?.element),
      url: lcp.attribution.url,
      phases: {
        'first byte': lcp.attribution.timeToFirstByte,
        'load delay': lcp.attribution.resourceLoadDelay,
        load: lcp.attribution.resourceLoadDuration,
        'render delay': lcp.attribution.elementRenderDelay,
      },
    },
    CLS: cls && {
      value: cls.value,
      rating: cls.rating,
      element: id(shift?.node),
      at: cls.attribution.largestShiftTime,
      down,
      right: shift && shift.currentRect.x - shift.previousRect.x,
      after: down && down > 0 ? id(drawnBefore(elementOf(shift.node))) : undefined,
    },
    INP: inp && {
      value: inp.value,
      rating: inp.rating,
      element: id(inp.entries.find(({ target }) => target)?.target),
      interaction: inp.attribution.interactionType,
      phases: {
        'input delay': inp.attribution.inputDelay,
        handlers: inp.attribution.processingDuration,
        presentation: inp.attribution.presentationDelay,
      },
    },
    TTFB: ttfb && {
      value: ttfb.value,
      rating: ttfb.rating,
      phases: {
        'redirects and waiting': ttfb.attribution.waitingDuration + ttfb.attribution.cacheDuration,
        dns: ttfb.attribution.dnsDuration,
        connect: ttfb.attribution.connectionDuration,
        server: ttfb.attribution.requestDuration,
      },
    },
  };
}

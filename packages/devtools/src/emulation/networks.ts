export interface Link {
  offline: boolean;
  /** Milliseconds that each request takes at least. */
  latency: number;
  /** Bytes a second, or -1 for no limit. */
  downloadThroughput: number;
  uploadThroughput: number;
}

const slow = (latency: number, kilobitsDown: number, kilobitsUp: number): Link => ({
  offline: false,
  latency,
  downloadThroughput: kilobitsDown * 125,
  uploadThroughput: kilobitsUp * 125,
});

export const ONLINE: Link = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };

/** The speeds are those of DevTools' presets, so that a measurement here compares with one there. */
export const NETWORKS = {
  offline: { ...ONLINE, offline: true },
  'slow-3g': slow(2_000, 400, 400),
  'slow-4g': slow(562.5, 1_440, 675),
  'fast-4g': slow(165, 8_100, 1_350),
};

export type Network = keyof typeof NETWORKS;

export const writeMs = (ms: number): string => (ms < 10_000 ? `${Math.round(ms)}ms` : `${(ms / 1000).toFixed(1)}s`);

export const writeBytes = (bytes: number): string =>
  bytes < 1000
    ? `${bytes}B`
    : bytes < 1e6
      ? `${(bytes / 1000).toFixed(bytes < 1e4 ? 1 : 0)}kB`
      : `${(bytes / 1e6).toFixed(1)}MB`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Detects --json in a command line that was not fully parsed. */
export const asksForJson = (argv: string[]): boolean =>
  argv.find((word) => word === '--json' || word === '--') === '--json';

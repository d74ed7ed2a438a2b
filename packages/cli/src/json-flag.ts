/** For a command line that was not parsed to its end. */
export const asksForJson = (argv: string[]): boolean =>
  argv.find((word) => word === '--json' || word === '--') === '--json';

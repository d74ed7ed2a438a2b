/** The headings of `szkrabok --help`, in order. */
export const GROUPS = {
  browser: 'The browser:',
  nav: 'Go places:',
  extract: 'Read the page:',
  interact: 'Act on the page:',
  workflow: 'Several steps at once:',
  tools: 'Specs and developer tools:',
  live: 'Work live:',
  chat: 'Chat sites:',
  setup: 'Profiles and set-up:',
} as const;

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

/** The Debian packages that the tests need, and what for. `npm test` installs those that are missing. */
export const TEST_PACKAGES: Record<string, string> = {
  xvfb: 'a display for headed browsers',
  xauth: 'access to that display',
  xdotool: "a person's mouse and keyboard",
  'fonts-liberation': 'text in pages and screenshots',
  tmux: 'a real terminal',
  procps: 'listing processes',
  'python3-doc': 'large real pages',
  'default-jre-headless': 'running Clojure',
  clojure: 'the reference nREPL client',
  'libnrepl-clojure': 'the reference nREPL client',
};

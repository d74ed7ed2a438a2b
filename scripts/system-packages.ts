import { join } from 'node:path';

/** The Debian packages that the tests need, and what for. `npm test` installs those that are missing. */
export const TEST_PACKAGES: Record<string, string> = {
  xvfb: 'a display for headed browsers',
  xauth: 'access to that display',
  xdotool: "a person's mouse and keyboard",
  'fonts-liberation': 'text in pages and screenshots',
  tmux: 'a real terminal',
  procps: 'listing processes',
  lsof: "telling a connection's user, as on macOS",
  'python3-doc': 'large real pages',
  'default-jre-headless': 'running Clojure',
  clojure: 'the reference nREPL client',
  'libnrepl-clojure': 'the reference nREPL client',
};

/** What the long tests need besides. `npm run test:long` installs it. */
export const LONG_TEST_PACKAGES: Record<string, string> = {
  pass: 'a real password manager',
  wine64: 'running Node for Windows',
  'exfat-fuse': 'a disk with no links',
  exfatprogs: 'a disk with no links',
};

/** Programs for the long tests, with the arguments of `micromamba create`. They come from conda-forge. */
export const CONDA_PROGRAMS = {
  'windows-node': { program: 'node.exe', request: ['--platform', 'win-64', 'nodejs=20'] },
  'newest-node': { program: 'bin/node', request: ['nodejs=26'] },
  // Debian's package would start a server for the whole machine.
  openssh: { program: 'bin/sshd', request: ['openssh=10'] },
};

export const condaFolder = (name: string): string => join(import.meta.dirname, '../node_modules/.cache/conda', name);

/** Where the long tests unpack the oldest supported Chromium that Debian serves, beside the installed one. */
export const OLD_CHROMIUM_FOLDER = join(import.meta.dirname, '../node_modules/.cache/old-chromium');
export const OLD_CHROMIUM = join(OLD_CHROMIUM_FOLDER, 'usr/lib/chromium/chromium');

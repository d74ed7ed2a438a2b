// For long-running commands. Kept out of the main entry, which every server loads at start.
export { Repl } from './prompt/repl.ts';
export { LiveClient } from './live-client.ts';
export { startWatching } from './watch/start.ts';

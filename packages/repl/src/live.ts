// What the commands that stay running need. It is apart from the main entry, which every server loads at start.
export { Repl } from './prompt/repl.ts';
export { LiveClient } from './live-client.ts';
export { startWatching } from './watch/start.ts';

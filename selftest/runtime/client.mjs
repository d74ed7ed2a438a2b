// A plain script that launches a profile, tells its parent, and stays until it is told to close or is killed.
import { once } from 'node:events';
import { launch } from '../../dist/runtime.js';

const [options] = await (process.send('ready'), once(process, 'message'));
if (options.handleSignal) process.once('SIGTERM', () => setTimeout(() => process.exit(42), 500));
try {
  const { owner, cdpEndpoint, notices, closed, close } = await launch(options);
  process.send({ owner, cdpEndpoint, notices });
  process.once('message', close);
  await closed;
} catch ({ code, message }) {
  process.send({ error: { code, message } });
}
process.disconnect();

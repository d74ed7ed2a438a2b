/** The thread in which programs run, one after another, each in a new QuickJS with its own bounded memory. */
import { once } from 'node:events';
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import variant from '@jitl/quickjs-singlefile-mjs-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from 'quickjs-emscripten-core';
import { LIMITS, lineIn, type Start } from './messages.ts';
import prelude from './prelude.ts?script';
import { adapt } from './source.ts';

const PAGES_IN_MEBIBYTE = 16;
const STACK_BYTES = 512 * 1024;

const host = parentPort as MessagePort;
const { answers, answered } = workerData as { answers: MessagePort; answered: Int32Array };

/** QuickJS's own memory limit does not hold, so the bound is that of its WebAssembly memory. */
async function newContext(): Promise<QuickJSContext> {
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * PAGES_IN_MEBIBYTE,
    maximum: LIMITS.memoryMebibytes * PAGES_IN_MEBIBYTE,
  });
  const context = (await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))).newContext();
  context.runtime.setMaxStackSize(STACK_BYTES);
  return context;
}

/** Nothing is disposed of, since the whole memory is dropped afterwards. */
function run(context: QuickJSContext, start: Start): void {
  let [since, hasEnded] = [performance.now(), false];
  // An interruption inside a promise shows as any error or as none, so it is noted here.
  let isLate = false;
  context.runtime.setInterruptHandler(() => (isLate ||= performance.now() - since > LIMITS.computingMs));
  const send = context.newFunction('send', (handle) => {
    const message = context.getString(handle);
    // A promise that goes on after the program has ended must do nothing more.
    if (hasEnded || (isLate && !message.includes('interrupted'))) return undefined;
    hasEnded = message.startsWith('{"ending"');
    Atomics.store(answered, 0, 0);
    host.postMessage(message);
    if (!message.startsWith('{"verb"')) return undefined;
    Atomics.wait(answered, 0, 0);
    since = performance.now();
    return context.newString(receiveMessageOnPort(answers)?.message as string);
  });
  try {
    const source = adapt(start);
    const prepare = context.evalCode(`${prelude}.prepare`, 'prelude.js').unwrap();
    const finish = context
      .callFunction(prepare, context.undefined, send, context.newString(JSON.stringify(start)))
      .unwrap();
    const program = context.evalCode(source, 'program.js', { type: 'global', strict: false }).unwrap();
    context.callFunction(finish, context.undefined, program).unwrap();
    context.runtime.executePendingJobs().unwrap();
    if (!hasEnded) throw new Error('It waits for a promise that nothing will settle. Use wait() to pause.');
  } catch (thrown) {
    const { name, message, loc, cause } = thrown as Error & { loc?: { line: number }; cause?: { stack?: string } };
    const fault = { message: isLate ? 'interrupted' : `${name}: ${message}`, line: loc?.line ?? lineIn(cause?.stack) };
    if (!hasEnded) host.postMessage(JSON.stringify({ ending: { fault } }));
  }
}

for (;;) {
  const [context, [start]] = await Promise.all([newContext(), once(host, 'message') as Promise<[Start]>]);
  run(context, start);
}

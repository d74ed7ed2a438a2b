import { SzkrabokError, type Call, type Result, type Tab } from '@szkrabok/driver';
import { loadProject, type HookName } from '../project/project.ts';
import { findScript, locationOf, type Script } from '../project/script.ts';
import { runHook } from './hooks.ts';
import windowApiCheck from './page/window-api.ts?script';
import { runScript } from './run-script.ts';
import { readSource } from './source.ts';

const WINDOW_API_WAIT_MS = 2000;

/** Loads and injects the script that `ref` names, between the preBuild and postInject hooks. */
export async function injectOnce(ref: string, call: Call): Promise<Result> {
  const project = loadProject(call);
  const script = findScript(ref, project.registry, call.cwd);
  const hook = async (name: HookName): Promise<void> => {
    const output = await runHook(name, project, call);
    if (output) call.progress(output);
  };
  await hook('preBuild');
  const source = await readSource(script, project, call);
  const result = await inject(script, source, await call.tab('act'));
  await hook('postInject');
  return result;
}

/** `brief` leaves out the label and the hints, for someone who has just seen them. */
export function inject(script: Script, source: string, tab: Tab, { brief = false } = {}): Promise<Result> {
  return tab.shared.inTurn(tab.call.signal, () => injectNow(script, source, tab, brief));
}

async function injectNow(script: Script, source: string, tab: Tab, brief: boolean): Promise<Result> {
  const { name, label, quickStart } = script;
  tab.shared.refuseIfDialog();
  tab.refuseIfUnusable();
  const remark = await runScript(script, source, tab, tab.call.signal);

  const windowApi = script.windowApi?.trim().replace(/^(window|globalThis)\./, '');
  if (windowApi && !(await appears(windowApi, tab))) {
    const advice = 'Assign it in the script (a top-level const is not on window), or correct windowApi.';
    throw new SzkrabokError('failed', `${name} ran, but window.${windowApi} did not appear. ${advice}`);
  }

  const lines = [
    `Injected ${name}${label && !brief ? ` (${label})` : ''} into ${tab.page.url()}`,
    remark,
    !brief && windowApi && `window.${windowApi} is ready.`,
    !brief && quickStart && `Try: ${quickStart}`,
  ];
  return {
    text: lines.filter(Boolean).join('\n'),
    data: { name, source: locationOf(script.url), url: tab.page.url(), label, windowApi, quickStart },
  };
}

async function appears(windowApi: string, tab: Tab): Promise<boolean> {
  const check = `await ${windowApiCheck}.appears(${JSON.stringify(windowApi.split('.'))}, ${WINDOW_API_WAIT_MS})`;
  return (await tab.shared.answered(tab.evaluate(check))).value === true;
}

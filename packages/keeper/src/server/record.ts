import { once } from 'node:events';
import { type Spec, startRecording } from '@szkrabok/recording';
import { type Handler, SzkrabokError } from '@szkrabok/runtime/admin';
import { viewOf } from '@szkrabok/view';
import type { RecordEvent, RecordRequest } from '../protocol.ts';
import type { Keeper } from './keeper.ts';

/** For `szkrabok record`. A recording lasts until `endRecording`, the end of the connection, or the end of the browser. */
export function recordMethods(keeper: Keeper, gone: AbortSignal): Record<string, Handler> {
  const { driver, profile, shells } = keeper;
  const end = new AbortController();
  const ended = once(AbortSignal.any([end.signal, gone]), 'abort');
  return {
    async record({ client, caller, file, title }: RecordRequest, _, emit: (event: RecordEvent) => void): Promise<Spec> {
      await shells.holdOpen(caller, gone);
      const { browser } = keeper;
      if (!browser) throw new SzkrabokError('tab_closed', 'The browser closed before the recording began.');
      const options = { title, file, cwd: caller.cwd ?? driver.cwd, env: caller.env ?? {} };
      let told = 0;
      const recorder = await startRecording(browser, () => {
        if (recorder.size !== told) emit({ soFar: recorder.spec(options) });
        told = recorder.size;
      });
      try {
        driver.client(client).setRecordingPerson(browser, true);
        await recorder.ready;
        const view = browser.headless && !browser.remote ? await viewOf(driver, profile) : undefined;
        emit({ started: { view: await view?.tellAddress() } });
        await Promise.race([ended, browser.closed]);
      } finally {
        driver.client(client).setRecordingPerson(browser, false);
        await recorder.stop();
      }
      return recorder.spec(options);
    },
    endRecording: () => end.abort(),
  };
}

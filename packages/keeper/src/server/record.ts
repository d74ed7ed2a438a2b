import { once } from 'node:events';
import { startRecording } from '@szkrabok/driver';
import { type Handler, SzkrabokError } from '@szkrabok/runtime/admin';
import { viewOf } from '@szkrabok/view';
import type { RecordEvent, RecordReply, RecordRequest } from '../protocol.ts';
import type { Keeper } from './keeper.ts';

/** For `szkrabok record`. A recording lasts until `endRecording`, the end of the connection, or the end of the browser. */
export function recordMethods(keeper: Keeper, gone: AbortSignal): Record<string, Handler> {
  const { driver, profile, shells } = keeper;
  const end = new AbortController();
  const ended = once(AbortSignal.any([end.signal, gone]), 'abort');
  return {
    async record({ caller, file, title }: RecordRequest, _, emit: (event: RecordEvent) => void): Promise<RecordReply> {
      await shells.holdOpen(caller, gone);
      const { session } = keeper;
      if (!session) throw new SzkrabokError('tab_closed', 'The browser closed before the recording began.');
      const options = { title, file, cwd: caller.cwd ?? driver.cwd, env: caller.env ?? {} };
      let told = 0;
      const recording = await startRecording(session, () => {
        if (recording.stepCount !== told) emit({ soFar: recording.spec(options) });
        told = recording.stepCount;
      });
      try {
        await recording.ready;
        const view = session.headless && !session.remote ? await viewOf(driver, profile) : undefined;
        emit({ started: { view: await view?.tellAddress() } });
        await Promise.race([ended, session.closed]);
      } finally {
        await recording.stop();
      }
      return recording.spec(options);
    },
    endRecording: () => end.abort(),
  };
}

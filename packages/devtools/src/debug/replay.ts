/** What Chromium still holds of the current document's console. Playwright's copy has neither stacks nor deep values. */
import type { SharedTab } from '@szkrabok/driver';
import type { CDPSession, ConsoleMessage, JSHandle } from 'playwright-core';
import { askProcesses } from '../log/processes.ts';
import type { CallFrame } from '../log/stack.ts';
import type { Issue, RemoteObject } from '../protocol.ts';

/** Playwright's message, or one that is made from the replay. */
export interface Message extends Pick<ConsoleMessage, 'text' | 'timestamp'> {
  type(): string;
  args(): (JSHandle | string)[];
  location(): { url: string; line: number; column: number };
}

export interface Replayed {
  cdp: CDPSession;
  args: RemoteObject[];
  frames: CallFrame[];
}

export class Replay {
  readonly issues: Issue[] = [];
  /** Chromium holds five times as many as Playwright. */
  readonly messages: Message[] = [];
  readonly exceptions: { at: number; text: string; frames: CallFrame[]; cdp: CDPSession; value?: RemoteObject }[] = [];
  /** The scripts from which workers have logged. */
  readonly workerScripts = new Set<string>();
  /** Lets go of the logged objects. */
  end = (): void => undefined;
  private readonly calls = new Map<number, Replayed[]>();

  static async of(tab: SharedTab): Promise<Replay> {
    const replay = new Replay();
    if (!tab.dialog && !tab.crashed) replay.end = await askProcesses(tab.page, (cdp) => replay.listen(cdp));
    return replay;
  }

  /** The next message that was logged at that time. */
  take(timestamp: number): Replayed | undefined {
    return this.calls.get(timestamp)?.shift();
  }

  private listen(cdp: CDPSession): Promise<unknown> {
    const add = (timestamp: number, args: RemoteObject[], frames: CallFrame[] = []): unknown =>
      this.calls.set(timestamp, [...(this.calls.get(timestamp) ?? []), { cdp, args, frames }]);
    cdp.on('Runtime.consoleAPICalled', ({ type, timestamp, args, stackTrace }) => {
      add(timestamp, args, stackTrace?.callFrames);
      const texts = (): string[] => args.map(({ description, value }) => description ?? String(value));
      this.messages.push({
        type: () => type,
        timestamp: () => timestamp,
        args: texts,
        text: () => texts().join(' '),
        location: () => ({ url: '', line: 0, column: 0 }),
      });
    });
    cdp.on('Log.entryAdded', ({ entry: { level, text, timestamp, source, stackTrace, url = '', lineNumber = 0 } }) => {
      if (source === 'worker') return void this.workerScripts.add(url);
      add(timestamp, [], stackTrace?.callFrames);
      this.messages.push({
        type: () => level,
        timestamp: () => timestamp,
        args: () => [],
        text: () => text,
        location: () => ({ url, line: lineNumber, column: 0 }),
      });
    });
    cdp.on('Runtime.exceptionThrown', ({ timestamp, exceptionDetails }) => {
      const { exception, text, stackTrace, url = '', lineNumber, columnNumber } = exceptionDetails;
      this.exceptions.push({
        cdp,
        at: timestamp,
        text: exception ? (exception.description ?? String(exception.value)) : text,
        frames: stackTrace?.callFrames ?? [{ functionName: '', url, lineNumber, columnNumber }],
        value: exception,
      });
    });
    cdp.on('Audits.issueAdded', ({ issue }) => this.issues.push(issue));
    return Promise.all([cdp.send('Runtime.enable'), cdp.send('Log.enable'), cdp.send('Audits.enable')]);
  }
}

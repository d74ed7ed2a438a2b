import {
  FrameScripts,
  ignoreBecause,
  LATE,
  PageObject,
  SCRIPTED_INPUT_EVENT,
  type SharedTab,
  within,
} from '@szkrabok/driver';
import source from '../page/frame.ts?script';
import { BINDING, type FromPage, type PageApi } from '../wire/page.ts';
import type { ShownQuestion } from '../wire/to-viewer.ts';

const ANSWER_MS = 1_000;

/** The script in one document. */
export class ScriptedFrame {
  constructor(private readonly global: PageObject) {}

  /** Returns undefined if the document is gone or does not answer in time. */
  async tell<Method extends keyof PageApi>(
    method: Method,
    ...args: Parameters<PageApi[Method]>
  ): Promise<ReturnType<PageApi[Method]> | undefined> {
    const asked = this.global.invoke<ReturnType<PageApi[Method]>>(`api.${method}`, ...args);
    const answer = await within(ANSWER_MS, asked).catch(ignoreBecause('the document may have gone'));
    return answer === LATE ? undefined : answer;
  }
}

type Listener = (message: FromPage, from: ScriptedFrame) => void;

/** The view's script in every frame of a tab. It shows the question again after a navigation, and forwards page messages. */
export class PageScript {
  private readonly frames: FrameScripts<ScriptedFrame>;
  private top: ScriptedFrame | undefined;
  private question: ShownQuestion | undefined;

  constructor(
    private readonly tab: SharedTab,
    private readonly listener: Listener,
    /** Hears of each document that has gone. */
    onEnded: (frame: ScriptedFrame, isTop: boolean) => void,
  ) {
    this.frames = new FrameScripts(tab.page, {
      source: `globalThis.api = ${source}.start(${JSON.stringify(SCRIPTED_INPUT_EVENT)})`,
      binding: BINDING,
      create: ({ cdp, contextId }) => new ScriptedFrame(PageObject.globalOf(cdp, contextId)),
      heard: (from, message: FromPage) => this.hear(from, message),
      ended: (frame) => onEnded(frame, frame === this.top),
    });
  }

  get ready(): Promise<unknown> {
    return within(ANSWER_MS, this.frames.ready);
  }

  private hear(from: ScriptedFrame, message: FromPage): void {
    // A client's input events are trusted too, so an answer counts only while no client is acting in the tab.
    const isPerson = this.tab.actions === 0;
    if (message.type === 'hello') {
      this.top = from;
      if (this.question) void from.tell('showQuestion', this.question);
    } else if (message.type !== 'answer' || isPerson) this.listener(message, from);
  }

  showQuestion(question: ShownQuestion | undefined): void {
    if (question?.id === this.question?.id) return;
    this.question = question;
    void this.top?.tell('showQuestion', question);
  }

  /** Returns whether a document's own paste handler consumed the text. */
  async paste(text: string): Promise<boolean> {
    return (await Promise.all(this.frames.worlds.map((each) => each.tell('paste', text)))).includes(true);
  }

  async close(): Promise<void> {
    await this.frames.close(() => Promise.all(this.frames.worlds.map((each) => each.tell('stop'))));
    await this.tab.emulated?.renew();
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { ChatError, codeOf } from '../format/error.ts';
import type { Browser } from '../http/browser.ts';
import lookSource from '../page/look.ts?script';
import type { Entry, Question, Sight, Survey } from '../page/look.ts';
import pasteSource from '../page/paste.ts?script';
import plainSource from '../page/plain.ts?script';
import type { Flight } from '../state/schema.ts';
import { echoOf } from './exchange.ts';
import type { Site } from './host.ts';

export const POLL_MS = 200;
const ATTEMPTS = 5;
/** Chromium lays the field out again for each line that is typed, so a long text would take minutes. */
const MOST_LINES_TYPED = 50;
const NOTHING = ':not(*)';

const shown = (selector = NOTHING): string => `${selector} >> visible=true`;

/** One tab on a chat site, driven through the site's selectors. Every call passes the tab's id, so it cannot hit another tab. */
export class SiteTab {
  constructor(
    private readonly browser: Browser,
    readonly site: Site,
    /** Unlike a tab's number, its id does not change when another tab closes, and is the same in every process. */
    readonly id: string,
  ) {}

  look(flight?: Pick<Flight, 'ID' | 'TEXT'>, question: Question = {}): Promise<Sight> {
    const { input, reply, send, prompt, busy = NOTHING } = this.site;
    // A busy indicator may have no size, which Playwright counts as not visible.
    const targets = [shown(input), shown(reply), shown(send), shown(prompt), busy];
    const asked = { exchange: flight?.ID, echo: flight && echoOf(flight.TEXT), ...question };
    return this.run(lookSource, 'look', asked, targets);
  }

  /** Polls the page until `done` returns true or the time is up. Returns the last result either way. */
  async watch(done: (sight: Sight) => boolean, timeoutMs: number, flight?: Flight): Promise<Sight> {
    const deadline = performance.now() + timeoutMs;
    for (;;) {
      const late = performance.now() >= deadline;
      const sight = await this.look(flight);
      if (done(sight) || late) return sight;
      await sleep(POLL_MS);
    }
  }

  survey(selector: string): Promise<Survey> {
    return this.run(lookSource, 'survey', {}, [selector, shown(selector)]);
  }

  async url(): Promise<string> {
    return (await this.post<{ value: string }>('extract_evaluate', { code: 'location.href' })).value;
  }

  async goto(url: string): Promise<void> {
    await this.post('nav_goto', { url });
  }

  async fill(text: string): Promise<void> {
    const target = shown(this.site.input);
    if (text.split('\n').length > MOST_LINES_TYPED) {
      // Typing something first shows that the input can be used, and gives it the focus.
      await this.post('interact_type', { target, text: 'x' });
      await this.post('interact_press', { key: 'ControlOrMeta+a' });
      if (await this.run(pasteSource, 'paste', text, [target])) return;
    }
    await this.post('interact_type', { target, text, literal: true });
    await this.run(pasteSource, 'mend', text, [target]);
  }

  async submit(): Promise<void> {
    if (this.site.send) await this.post('interact_click', { target: shown(this.site.send) });
    else await this.post('interact_press', { key: 'Enter' });
  }

  async markdownOf(replies: Entry[]): Promise<string> {
    const parts: string[] = [];
    for (const { nth } of replies) {
      const target = `${shown(this.site.reply)} >> nth=${nth}`;
      const plain = await this.run<string | null>(plainSource, 'plainText', null, [target]);
      parts.push((plain ?? (await this.post<{ markdown: string }>('extract_text', { target })).markdown).trim());
    }
    return parts.join('\n\n');
  }

  private post<Data>(operation: string, args: object): Promise<Data> {
    return this.browser.post(operation, { ...args, tab: this.id });
  }

  private async run<Value>(script: string, name: string, argument: unknown, targets: string[]): Promise<Value> {
    const code = `(...matches) => ${script}.${name}(${JSON.stringify(argument)}, matches)`;
    for (let attempt = 1; ; attempt++) {
      try {
        const { value, dialog } = await this.post<{ value: Value; dialog?: object }>('extract_evaluate', {
          code,
          targets,
        });
        if (dialog) throw new ChatError('dialog_open', "A dialog is open in the chat's tab. Answer it, and try again.");
        return value;
      } catch (error) {
        // A reload aborts the script, so retry.
        if (codeOf(error) !== 'failed' || attempt === ATTEMPTS) throw error;
        await sleep(POLL_MS);
      }
    }
  }
}

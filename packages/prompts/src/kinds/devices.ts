/** Prompts that a client can dismiss or hand to the person, who alone has what they ask for. */
import { type Tab, until } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { PagePrompt } from '../prompt/page-prompt.ts';
import type { Answering } from '../prompt/prompt.ts';
import { promptsOf } from '../prompt/prompts-of.ts';

const HEADLESS = 'this browser is headless, so no person can see its prompt';

export class Passkey extends PagePrompt {
  /** True once the browser shows its own prompt, which takes every key and click. */
  blocks = false;
  abandon = (): Promise<unknown> => this.send({ kind: 'refuse' });

  protected get choices(): string {
    return this.blocks
      ? "The browser's own prompt waits for the person. Dismiss with interact_dialog to cancel it."
      : 'Answer with interact_dialog: dismiss to use another way, or accept to hand it to the person.';
  }

  type = (): string => 'passkey';

  message = (): string =>
    `${this.origin} asks ${this.question.kind === 'passkey-create' ? 'to create' : 'for'} a passkey or security key`;

  override async release(): Promise<void> {
    if (!this.blocks) await super.release();
  }

  prepare({ shared, browser }: Tab, accept: boolean): Answering {
    if (!accept) return this.refusal('Cancelled the passkey prompt.');
    if (this.blocks) throw new SzkrabokError('dialog_open', this.describe());
    return async (did) => {
      await this.send({ kind: 'pass' }, true);
      // An authenticator that needs no person, or a mistake in the request, ends it at once.
      await until(shared.budgets.alive, () => this.calls.size === 0);
      if (this.calls.size > 0 && browser.headless) {
        await this.abandon();
        throw new SzkrabokError(
          'blocked',
          `No passkey was given: ${HEADLESS}. The page was told that it was cancelled. Use another way, or open the profile headed.`,
        );
      }
      did('Handed the passkey request to the browser.');
      this.blocks = this.calls.size > 0;
      if (this.blocks) promptsOf(shared).open.add(this);
    };
  }
}

export class Chooser extends PagePrompt {
  protected readonly choices = 'Answer with interact_dialog: dismiss, or accept to let the person choose.';

  type = (): string => 'permission';

  message = (): string =>
    `${this.origin} asks for permission to ${this.question.kind === 'screen' ? 'share the screen' : 'connect to a device'}`;

  prepare({ browser }: Tab, accept: boolean): Answering {
    if (!accept) return this.refusal('Dismissed the prompt.');
    if (browser.headless)
      throw new SzkrabokError('blocked', `Nothing can be chosen: ${HEADLESS}. Dismiss it, or open the profile headed.`);
    return (did) => {
      did("The browser's own prompt now waits for the person.");
      return this.send({ kind: 'pass' }, true);
    };
  }
}

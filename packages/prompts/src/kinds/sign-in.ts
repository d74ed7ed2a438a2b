/** HTTP authentication. The protocol offers a challenge only to whoever paused its request. */
import { ignoreBecause, logFailure, quote, type SharedTab, shorten, type Tab, withSecrets } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { CDPSession, Request } from 'playwright-core';
import type { Answering, Prompt } from '../prompt/prompt.ts';
import { promptsOf } from '../prompt/prompts-of.ts';

export const SIGN_IN_REQUESTS = {
  handleAuthRequests: true,
  patterns: (['Document', 'XHR', 'Fetch'] as const).map((resourceType) => ({ resourceType })),
};

interface Response {
  response: 'Default' | 'CancelAuth' | 'ProvideCredentials';
  username?: string;
  password?: string;
}

interface Challenged {
  cdp: CDPSession;
  requestId: string;
  url: string;
}

const respond = ({ cdp, requestId }: Challenged, authChallengeResponse: Response): Promise<unknown> =>
  cdp.send('Fetch.continueWithAuth', { requestId, authChallengeResponse });

/** A tab's answer, from when it is sent until the site replies. A challenge that arrives meanwhile gets the same answer. */
const answering = new WeakMap<SharedTab, { prompt: SignIn; response: Response }>();

/** One prompt for all the requests that wait for the same realm. */
class SignIn implements Prompt {
  readonly blocks = true;
  requests: Challenged[] = [];

  constructor(
    readonly origin: string,
    readonly realm: string,
    /** The requests that were given a password. One that is challenged again had the wrong one. */
    readonly tried: Set<string>,
  ) {}

  type = (): string => 'authentication';

  message = (): string =>
    `${this.origin} asks for a user name and password${this.realm && ` for ${quote(shorten(this.realm, 80))}`}`;

  describe(): string {
    const refused = this.requests.some(({ requestId }) => this.tried.has(requestId));
    return `${refused ? 'That sign-in was refused. ' : ''}${this.message()} (HTTP authentication). Answer with interact_dialog: accept with text "user:password", which may hold a {{SECRET}}, or dismiss.`;
  }

  abandon = (): Promise<unknown> => this.respond({ response: 'CancelAuth' });

  release = (): Promise<unknown> => this.respond({ response: 'Default' });

  private respond(response: Response): Promise<unknown> {
    return Promise.allSettled(this.requests.map((request) => respond(request, response)));
  }

  private async credentials({ call, browser }: Tab, text = ''): Promise<Response> {
    const [, user, secret] = /^([^:]*):(.*)$/s.exec(text) ?? [];
    if (user === undefined || secret === undefined)
      throw new SzkrabokError('usage', `${this.message()}. Give text as "user:password", or dismiss.`);
    const username = await withSecrets(call, user, this.origin, false);
    const password = await withSecrets(call, secret, this.origin, true);
    browser.masker.add(password);
    browser.masker.add(Buffer.from(`${username}:${password}`).toString('base64'));
    return { response: 'ProvideCredentials', username, password };
  }

  async prepare(tab: Tab, accept: boolean, text: string | undefined): Promise<Answering> {
    const response: Response = accept ? await this.credentials(tab, text) : { response: 'CancelAuth' };
    return async (did) => {
      this.tried.clear();
      for (const { requestId } of this.requests) this.tried.add(requestId);
      // The requests are older than this action, which would not wait for them by itself.
      const answered = tab.page
        .waitForResponse((each) => this.requests.some(({ url }) => url === each.url()), {
          timeout: tab.budgets.request,
        })
        .catch(ignoreBecause('the reply shows how the page stands'));
      did(accept ? `Sent the user name and password to ${this.origin}.` : `Cancelled the sign-in to ${this.origin}.`);
      answering.set(tab.shared, { prompt: this, response });
      await this.respond(response);
      await tab.shared.answered(answered).finally(() => answering.delete(tab.shared));
    };
  }
}

/** Turns the challenges of a session, on which `SIGN_IN_REQUESTS` are paused, into prompts. */
export function followChallenges(tab: SharedTab, cdp: CDPSession): void {
  const { open } = promptsOf(tab);
  const tried = new Set<string>();
  cdp.on('Fetch.requestPaused', ({ requestId }) => cdp.send('Fetch.continueRequest', { requestId }).catch(logFailure));
  cdp.on('Fetch.authRequired', ({ requestId, request: { url }, authChallenge: { origin, realm } }) => {
    const request = { cdp, requestId, url };
    if (!promptsOf(tab).driven) return void respond(request, { response: 'Default' }).catch(logFailure);
    const isForRealm = (each: Prompt): each is SignIn =>
      each instanceof SignIn && each.origin === origin && each.realm === realm;
    const known = open.all.find(isForRealm);
    if (known) return void known.requests.push(request);
    const answer = answering.get(tab);
    if (answer && isForRealm(answer.prompt) && !answer.prompt.tried.has(requestId)) {
      answer.prompt.tried.add(requestId);
      return void respond(request, answer.response).catch(logFailure);
    }
    const prompt = new SignIn(origin, realm, tried);
    prompt.requests.push(request);
    const failed = (ended: Request): void => {
      prompt.requests = prompt.requests.filter((each) => each.url !== ended.url());
      if (prompt.requests.length === 0) open.remove(prompt, `The page no longer waits for the sign-in to ${origin}.`);
      if (!open.all.includes(prompt)) tab.page.off('requestfailed', failed);
    };
    tab.page.on('requestfailed', failed);
    open.add(prompt);
  });
  cdp.on('Page.frameNavigated', ({ frame }) => {
    if (frame.id === tab.targetId) for (const each of open.all) if (each instanceof SignIn) open.remove(each);
  });
}

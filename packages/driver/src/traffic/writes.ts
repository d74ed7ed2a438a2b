/** The writes that the latest action sent, and their answers. */
import type { CDPSession } from 'playwright-core';
import { BUDGETS } from '../base/budgets.ts';
import { until, within } from '../base/waiting.ts';
import type { Write } from '../steps/step.ts';
import { readAnswer } from './answer-body.ts';
import type { SentRequest } from './is-write.ts';

/** Authors name such addresses in English, whatever the language of the page. */
const TELEMETRY =
  /(^|[/._-])(analytics|beacon|collect|envelope|heartbeat|log|metrics|ping|pixel|rum|stats|telemetry|track)(\/(v\d|events?|batch|hit))*(\.\w+)?\/?$/i;
const KEPT = 50;

export interface SentWrite extends Write {
  /** It is probably not what the action was for, such as another site's analytics. Its failure alone refuses nothing. */
  aside: 'elsewhere' | 'incidental' | undefined;
  /** It loads a page or a frame, as a plain form does. */
  isDocument: boolean;
  hasBody?: boolean;
  /** It began some time after the input, with nothing to show that the input caused it. */
  isUnprompted?: boolean;
  /** The page has sent it again, as after renewing a token, and only that try counts. */
  isRetried?: boolean;
  /** Where its redirects led, the status there, and where the first of them led. */
  landing?: { url: string; status?: number; first?: string };
  /** Its answer's body reports a failure. */
  fails?: boolean;
  /** The reason that its answer's body gives. */
  reason?: string;
}

interface Sent extends SentRequest {
  headers: Record<string, string>;
  isSameSite?: boolean;
}

/** `from` is the address of the document that sent the request. */
export function asideOf(
  { method, url, headers, isSameSite }: Sent,
  from: string,
  isDocument: boolean,
): SentWrite['aside'] {
  const { origin, pathname = '', searchParams } = URL.parse(url) ?? {};
  // A bare `token` in an address is as often a login as a guard against forgery.
  if (
    (method === 'POST' && !isDocument && TELEMETRY.test(pathname)) ||
    (method === 'GET' && searchParams?.has('token'))
  )
    return 'incidental';
  // An application's API may be on another site, but then it needs a credential, and uses more methods than POST.
  const isApi = method !== 'POST' || Object.keys(headers).some((name) => /^authorization$/i.test(name));
  return !isSameSite && origin !== URL.parse(from)?.origin && !isApi ? 'elsewhere' : undefined;
}

export const withoutQuery = (url = ''): string => url.replace(/[?#].*/s, '');

export const isFailed = ({ status = 0, error, fails }: Write & Pick<SentWrite, 'fails'>): boolean =>
  status >= 400 || Boolean(error ?? fails);

export const isAnswered = ({ status, error }: Write): boolean => (status ?? error) !== undefined;

/** Such as `POST https://shop.example/cart: HTTP 422`. */
export const describeWrite = ({ method, url, status, error }: Write): string =>
  `${method} ${url}${error ? `: ${error}` : status ? `: HTTP ${status}` : ''}`;

async function bodyOf(cdp: CDPSession, requestId: string): Promise<string> {
  const whole = (): Promise<{ body: string; base64Encoded: boolean }> =>
    cdp.send('Network.getResponseBody', { requestId });
  // A body that the page does not read may never count as loaded, and can then only be had as the start of a stream.
  const start: typeof whole = async () => {
    const { bufferedData } = await cdp.send('Network.streamResourceContent', { requestId });
    return { body: bufferedData, base64Encoded: true };
  };
  // It may also finish loading between the two questions.
  const { body, base64Encoded } = await whole().catch(start).catch(whole);
  return base64Encoded ? Buffer.from(body, 'base64').toString() : body;
}

interface Followed {
  write: SentWrite;
  cdp: CDPSession;
  request?: SentRequest;
  /** Its action has replied. */
  judged?: boolean;
  /** The page has cancelled it, and whether the server got it cannot be known. */
  isCancelled?: boolean;
}

/** The same address may take the writes of several rows, each with its own body. A renewed token may be in the body too. */
function isRetry({ write, request, isCancelled }: Followed, again: SentRequest | undefined): boolean {
  if (!again || request?.method !== again.method) return false;
  if (isCancelled) return again.url.startsWith(write.url);
  return (
    isFailed(write) &&
    request.url === again.url &&
    (request.postData === again.postData || /401|419/.test(String(write.status)))
  );
}

export class Writes {
  /** Whether a write has failed since its action replied. */
  hasFailedLate = false;
  private readonly sent = new Map<string, Followed>();
  /** The policy may hear of a write before the tab reports it. */
  private stoppedIds: (string | undefined)[] = [];

  /** `onLateFailure` hears of a write that fails after its action has replied. */
  constructor(private readonly onLateFailure: (write: SentWrite) => void) {}

  /** The current action's writes, oldest first. */
  get all(): SentWrite[] {
    return [...this.sent.values()].flatMap(({ write, judged }) => (judged ? [] : write));
  }

  /** Those of them that the action was for. */
  get own(): SentWrite[] {
    return this.all.filter(({ aside }) => !aside);
  }

  has(id: string): boolean {
    return this.sent.has(id);
  }

  began(id: string, followed: Followed): void {
    if (this.stoppedIds.includes(id)) return;
    for (const earlier of this.sent.values()) earlier.write.isRetried ||= isRetry(earlier, followed.request);
    this.sent.set(id, followed);
    for (const old of [...this.sent.keys()].slice(0, -KEPT)) this.sent.delete(old);
  }

  /** Says whether the request is one of these writes. */
  redirected(id: string, status: number, url: string): boolean {
    const write = this.sent.get(id)?.write;
    // After these two, the browser sends the write again, to the new address.
    if (write && (write.landing || (status !== 307 && status !== 308)))
      Object.assign(write, { status: write.status ?? status, landing: { url, first: write.landing?.first ?? url } });
    return write !== undefined;
  }

  answered(id: string, answer: { status: number } | { error: string }): void {
    const { write, judged } = this.sent.get(id) ?? {};
    if (write?.landing && 'status' in answer) write.landing.status = answer.status;
    if (!write || isAnswered(write)) return;
    Object.assign(write, answer);
    if (judged && isFailed(write)) this.failedLate(write);
  }

  /** The policy has stopped it, so it says nothing about the site. */
  stopped(id: string | undefined): void {
    this.sent.delete(id ?? '');
    this.stoppedIds = [...this.stoppedIds.slice(-KEPT), id];
  }

  cancelled(id: string): void {
    Object.assign(this.sent.get(id) ?? {}, { isCancelled: true });
  }

  /** Its answer has come in whole. */
  async finished(id: string): Promise<void> {
    const { write, cdp, judged } = this.sent.get(id) ?? {};
    if (!judged || !write || !cdp || write.isDocument || isFailed(write)) return;
    if (readAnswer(await bodyOf(cdp, id)).fails) this.failedLate(write);
  }

  private failedLate(write: SentWrite): void {
    if (write.aside) return;
    this.hasFailedLate = true;
    this.onLateFailure(write);
  }

  /** Looks into the bodies of the answers that scripts got. A document's body is judged by what it shows. */
  async readAnswers(): Promise<void> {
    const readings = [...this.sent].map(async ([requestId, { write, cdp, judged }]) => {
      if (judged || write.aside === 'incidental' || write.isDocument || !write.status || write.status === 201) return;
      // An error's body may come a moment after its status, and is worth that moment.
      const body = await until(write.status >= 400 ? BUDGETS.routineRequest : 0, () => bodyOf(cdp, requestId), {
        pause: 30,
      });
      Object.assign(write, readAnswer(body));
    });
    // A body may be too large to have been kept, or have gone with its document.
    await within(BUDGETS.frameAnswer, Promise.allSettled(readings));
  }

  /** The writes so far are no longer the current action's. Those that are still open may yet fail. */
  close(): void {
    this.hasFailedLate = false;
    for (const [id, each] of this.sent) {
      if (isAnswered(each.write)) this.sent.delete(id);
      else each.judged = true;
    }
  }
}

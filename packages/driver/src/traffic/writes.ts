/** The writes that the latest action sent, and their answers. */
import type { CDPSession } from 'playwright-core';
import { BUDGETS } from '../base/budgets.ts';
import { shorten } from '../base/cap.ts';
import { within } from '../base/waiting.ts';
import type { Write } from '../steps/step.ts';
import { readAnswer } from './answer-body.ts';
import type { SentRequest } from './is-write.ts';

/** Authors name such addresses in English, whatever the language of the page. */
const TELEMETRY =
  /(^|[/._-])(analytics|beacon|collect|envelope|heartbeat|metrics|pixel|rum|sentry|telemetry|track(ing)?|(log|ping|stats)(?=\/?$))($|[/._-])/i;
const KEPT = 50;

export interface SentWrite extends Write {
  /** It is probably not what the action was for, such as another site's analytics. Its failure alone refuses nothing. */
  aside: 'elsewhere' | 'incidental' | undefined;
  /** It loads a page or a frame, as a plain form does. */
  isDocument: boolean;
  /** Where its redirects led, and the status there. */
  landing?: { url: string; status?: number };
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
export function asideOf({ method, url, headers, isSameSite }: Sent, from: string): SentWrite['aside'] {
  const { origin, pathname = '', searchParams } = URL.parse(url) ?? {};
  // A bare `token` in an address is as often a login as a guard against forgery.
  if (TELEMETRY.test(pathname) || (method === 'GET' && searchParams?.has('token'))) return 'incidental';
  // An application's API may be on another site, but then it needs a credential, and uses more methods than POST.
  const isApi = method !== 'POST' || Object.keys(headers).some((name) => /^authorization$/i.test(name));
  return !isSameSite && origin !== URL.parse(from)?.origin && !isApi ? 'elsewhere' : undefined;
}

export const isFailed = ({ status = 0, error, fails }: SentWrite): boolean => status >= 400 || Boolean(error ?? fails);

export const isAnswered = ({ status, error }: Write): boolean => (status ?? error) !== undefined;

/** Such as `POST https://shop.example/cart: HTTP 422`. */
export const describeWrite = ({ method, url, status, error }: Write): string =>
  `${method} ${shorten(url, 120)}${error ? `: ${error}` : status ? `: HTTP ${status}` : ''}`;

async function bodyOf(cdp: CDPSession, requestId: string): Promise<string> {
  // A body that the page does not read never counts as loaded, and can only be had as the start of a stream.
  const { body, base64Encoded } = await cdp.send('Network.getResponseBody', { requestId }).catch(async () => {
    const { bufferedData } = await cdp.send('Network.streamResourceContent', { requestId });
    return { body: bufferedData, base64Encoded: true };
  });
  return base64Encoded ? Buffer.from(body, 'base64').toString() : body;
}

export class Writes {
  private readonly sent = new Map<string, { write: SentWrite; cdp: CDPSession; judged?: boolean }>();

  /** `onLateFailure` hears of a write that fails after its action has replied. */
  constructor(private readonly onLateFailure: (write: SentWrite) => void) {}

  /** The current action's writes, oldest first. */
  get all(): SentWrite[] {
    return [...this.sent.values()].flatMap(({ write, judged }) => (judged ? [] : write));
  }

  has(id: string): boolean {
    return this.sent.has(id);
  }

  /** `late` is for a write that follows from an action which has replied. */
  began(id: string, cdp: CDPSession, write: SentWrite, late: boolean): void {
    this.sent.set(id, { write, cdp, judged: late });
    for (const old of [...this.sent.keys()].slice(0, -KEPT)) this.sent.delete(old);
  }

  /** Says whether the request is one of these writes. */
  redirected(id: string, status: number, url: string): boolean {
    const write = this.sent.get(id)?.write;
    // After these two, the browser sends the write again, to the new address.
    if (write && (write.landing || (status !== 307 && status !== 308)))
      Object.assign(write, { status: write.status ?? status, landing: { url } });
    return write !== undefined;
  }

  answered(id: string, answer: { status: number } | { error: string }): void {
    const { write, judged } = this.sent.get(id) ?? {};
    if (write?.landing && 'status' in answer) write.landing.status = answer.status;
    if (!write || isAnswered(write)) return;
    Object.assign(write, answer);
    if (judged && !write.aside && isFailed(write)) this.onLateFailure(write);
  }

  /** Looks into the bodies of the answers that scripts got. A document's body is judged by what it shows. */
  async readAnswers(): Promise<void> {
    const readings = [...this.sent].map(async ([requestId, { write, cdp, judged }]) => {
      if (judged || write.aside === 'incidental' || write.isDocument || !write.status || write.status === 201) return;
      Object.assign(write, readAnswer(await bodyOf(cdp, requestId)));
    });
    // A body may be too large to have been kept, or have gone with its document.
    await within(BUDGETS.frameAnswer, Promise.allSettled(readings));
  }

  /** The writes so far are no longer the current action's. Those that are still open may yet fail. */
  close(): void {
    for (const [id, each] of this.sent) {
      if (isAnswered(each.write)) this.sent.delete(id);
      else each.judged = true;
    }
  }
}

/** Decides whether the site took an action. It reads no page, so it can be tested alone. */
import { shorten } from '../base/cap.ts';
import type { Submits } from '../client/plan.ts';
import { quote } from '../lines/wording.ts';
import type { Feedback, Remark } from '../page/feedback/feedback.ts';
import type { Tone } from '../page/feedback/tone.ts';
import type { Verdict } from '../steps/step.ts';
import { LOGIN_ADDRESS } from '../traffic/login-address.ts';
import { describeWrite, isAnswered, isFailed, type SentWrite, withoutQuery } from '../traffic/writes.ts';

/** A write to such an address is meant to end at a login form. Authors name addresses in English. */
const ABOUT_LOGINS =
  /(?<![a-z])((log|sign)[\s_-]?(in|on|out|off|up)|o?auth(2|enticate|orize)?|regist(er|rations?)|password|sso|session|sessions(?=\/? ))(?![a-z])/i;

/** The statuses by which a server says no on purpose. */
const REFUSING = /^(400|401|403|409|413|419|422|423)$/;
/** From this many changed lines on, the screen shows something else, and its messages may be about that. */
const OTHER_VIEW = 8;
/** A page that comes back this much longer has results to show. */
const RESULTS_LENGTH = 300;

export interface Findings {
  writes: SentWrite[];
  /** Missing if the page could not be asked. */
  before: Feedback | undefined;
  after: Feedback | undefined;
  sameDocument: boolean;
  /** The complaints that have refused an earlier action in this tab. If one is shown anew, it refuses this one too. */
  earlierComplaints: Set<string>;
  /** What the action did, such as `Clicked button "Log out".` */
  did: string;
  submits: Submits;
  /** The tab shows some effect of it. */
  hasEffect: boolean;
  /** The browser's own dialog is open, so the page could not be asked. An `alert` asks nothing. */
  dialog?: 'alert' | 'question';
}

export interface Judgement {
  verdict: Verdict;
  /** What the verdict rests on. It is missing from one that is `confirmed`, or rests on the lack of any effect. */
  why?: string;
  complaints?: string[];
  /** The page's message of success. */
  says?: string;
  /** It is unconfirmed only until the page's question has been answered. */
  asks?: boolean;
}

const CONFIRMED: Judgement = { verdict: 'confirmed' };
const unconfirmed = (why?: string): Judgement => ({ verdict: 'unconfirmed', why });
const quoteStart = (text: string): string => quote(shorten(text, 300));
const textsOf = (remarks: Remark[]): string[] => [...new Set(remarks.map(({ text }) => text))];
const quoted = (remarks: Remark[]): string => textsOf(remarks).slice(0, 5).map(quoteStart).join(', ');

export function refused(complaints: Remark[], write?: SentWrite): Judgement {
  // What is red beside a message is usually the labels and hints of the fields that it names.
  const messages = complaints.filter(({ kind }) => kind === 'message');
  const reason =
    quoted(messages.length > 0 ? messages : complaints) ||
    (write?.reason ? quoteStart(write.reason) : write?.fails ? 'its answer reports a failure' : '');
  const why = [reason, write && (reason ? `(${describeWrite(write)})` : describeWrite(write))]
    .filter(Boolean)
    .join(' ');
  return { verdict: 'refused', why, complaints: textsOf(complaints) };
}

/** The remarks that have come with the action, by their tone. `shownAnew` also has those whose words were there before. */
function newRemarks({
  before,
  after,
  sameDocument,
  earlierComplaints,
}: Findings): Record<Tone | 'shownAnew', Remark[]> {
  const old = before?.remarks ?? [];
  const shownAnew = (after?.remarks ?? []).filter(
    ({ id, text }) => !sameDocument || !old.some((each) => each.id === id && each.text === text),
  );
  const fresh = shownAnew.filter(
    ({ text, kind }) =>
      (earlierComplaints.has(text) || !old.some((each) => each.text === text)) &&
      // Colour alone says little once the form has been taken and emptied.
      (kind !== 'text' || after?.form === 'kept'),
  );
  const of = (tone: Tone): Remark[] => fresh.filter((remark) => remark.tone === tone);
  return { bad: of('bad'), warning: of('warning'), good: of('good'), plain: of('plain'), shownAnew };
}

/** The page's new message of success, if it shows one. */
export const praiseIn = (findings: Findings): string | undefined => newRemarks(findings).good[0]?.text;

/** What is still held against the form, whether or not it is new. */
const standingComplaints = ({ after, earlierComplaints }: Findings): Remark[] =>
  (after?.remarks ?? []).filter(({ text, kind }) => kind === 'field' || earlierComplaints.has(text));

function afterFailure(findings: Findings, own: SentWrite[], failed: SentWrite): Judgement {
  const { bad, warning, good, plain } = newRemarks(findings);
  const taken = own.find((write) => isAnswered(write) && !isFailed(write));
  // A fault in a request that only follows the real one must not invite a second submit.
  const isFault = !REFUSING.test(String(failed.status)) && !failed.fails;
  const follows = taken && own.indexOf(taken) < own.indexOf(failed) && isFault && findings.hasEffect;
  if (
    failed.isUnprompted &&
    bad.length === 0 &&
    (taken || !findings.submits || Number(findings.after?.otherChanges) > 0)
  )
    return unconfirmed(`${describeWrite(failed)}, which may not be its doing`);
  if (taken && bad.length === 0 && (good.length > 0 || follows))
    return unconfirmed(`the site took ${describeWrite(taken)}, but not ${describeWrite(failed)}`);
  return refused([[...bad, ...warning], failed.reason ? [] : plain].find(({ length }) => length > 0) ?? [], failed);
}

/** The server has answered without an error, so the page has to say whether that meant yes. */
function afterAnswer(findings: Findings, write: SentWrite): Judgement {
  const { before, after, sameDocument, did } = findings;
  const { bad, warning, good, plain, shownAnew } = newRemarks(findings);
  const hasForm = after?.form !== undefined && after.form !== 'gone';
  const [path = '', landing = ''] = [write.url, write.landing?.url ?? ''].map((url) => URL.parse(url)?.pathname);
  const atLogin =
    (after?.asksForLogin && before && !before.asksForLogin) || (!write.isDocument && LOGIN_ADDRESS.test(landing));
  if (atLogin && good.length === 0 && !ABOUT_LOGINS.test(`${path} ${did}`)) {
    const { url, first = url } = write.landing ?? {};
    // The login may have ended only after the write.
    return first === url || ABOUT_LOGINS.test(first ?? '')
      ? { verdict: 'refused', why: `it asks for a login first. ${quoted(bad)}`.trim() }
      : unconfirmed(`it led to ${withoutQuery(first)}, and that to a login`);
  }
  if (bad.length > 0) {
    const stayed = sameDocument
      ? Number(after?.otherChanges) < OTHER_VIEW || bad.some(({ isToast }) => isToast)
      : // The first page after a login may have warnings of its own.
        withoutQuery(before?.url) === withoutQuery(after?.url) || (write.isDocument && !before?.asksForLogin);
    // Red words may be a remark on something else that has come, such as the stock that is left.
    const isMere =
      bad.every(({ kind }) => kind === 'text') && (plain.length > 0 || (sameDocument && after?.otherChanges !== 0));
    // Some sites say in red that a row has been deleted.
    const isClear = (hasForm || stayed) && good.length === 0 && !after?.looksDone && !isMere && write.status !== 201;
    return isClear ? refused(bad) : unconfirmed(`the page says ${quoted([...bad, ...good])}`);
  }
  if (Number(write.landing?.status) >= 400) return unconfirmed(`it led to a page with HTTP ${write.landing?.status}`);
  if (after?.form !== 'kept' || shownAnew.some(({ tone }) => tone === 'good')) return CONFIRMED;

  // A warning in the page may be about a preview or the like. One that pops up is the answer to the form.
  if (warning.some(({ isToast }) => isToast) && !sameDocument) return refused(warning);
  const doubts = [...warning, ...(findings.submits === 'form' ? standingComplaints(findings) : [])];
  if (doubts.length > 0) return unconfirmed(`the form is still there, and the page says ${quoted(doubts)}`);
  const hasResults = !before?.subject?.hasText && after.size - Number(before?.size) > RESULTS_LENGTH;
  if (!write.isDocument || write.landing || hasResults) return CONFIRMED;
  return unconfirmed(`the form came back, with ${plain.length > 0 ? quoted(plain) : 'no sign of success or refusal'}`);
}

/** The page has sent nothing that can be seen here. It may have checked the form itself, or have used a WebSocket. */
function withoutWrite(findings: Findings): Judgement {
  const { before, after, submits, sameDocument, hasEffect, earlierComplaints } = findings;
  const { warning, good, ...remarks } = newRemarks(findings);
  const bad = remarks.bad.filter(({ inDialog }) => !inDialog);
  if (after && submits && good.length === 0) {
    const isAllThatChanged = sameDocument && after.otherChanges === 0;
    if (submits === 'form' && after.form === 'kept') {
      const standing = standingComplaints(findings);
      if (bad.length > 0 || (isAllThatChanged && standing.length > 0)) return refused(bad.length > 0 ? bad : standing);
    }
    const entered = Object.values(before?.subject?.fields ?? {}).some(Boolean) && after.form === 'kept';
    const doubts = [
      ...(submits === 'form' && after.form === 'kept' ? warning : []),
      ...(entered ? remarks.plain.filter(({ kind }) => kind === 'notice') : []),
      ...(isAllThatChanged ? after.remarks.filter(({ text }) => earlierComplaints.has(text)) : []),
    ];
    const isAnswer = ({ isToast, isAnnounced, kind }: Remark): boolean =>
      (sameDocument && isToast) || (isAllThatChanged && (isAnnounced || (kind !== 'text' && after.form === 'kept')));
    if (bad.some(isAnswer)) return refused(bad);
    if (doubts.length > 0) return unconfirmed(`no request was sent, and the page says ${quoted(doubts)}`);
    if (submits !== true && after.dialog !== undefined && after.dialog !== before?.dialog && sameDocument)
      return { ...unconfirmed('no request was sent, and the page has opened a dialog'), asks: true };
    // Whatever else has changed, only a request or a message shows that something was saved.
    if (submits === 'save') return unconfirmed('no request was sent, and no message says that it was saved');
  }
  return hasEffect ? CONFIRMED : unconfirmed();
}

export function judge(findings: Findings): Judgement {
  const { writes, submits, after, dialog } = findings;
  // A form that has sent nothing else, and shows nothing, was meant for that other site.
  const isOnly =
    submits === 'form' && after?.form === 'kept' && after.otherChanges === 0 && writes.every(({ aside }) => aside);
  const counts = ({ aside, status }: SentWrite): boolean =>
    !aside || (aside === 'elsewhere' && isOnly && status !== undefined);
  const own = writes.filter((write) => counts(write) && !write.isRetried);
  const failed = own.find(isFailed);
  if (failed) return afterFailure(findings, own, failed);
  const open = own.find((write) => !isAnswered(write));
  if (open)
    return unconfirmed(`${describeWrite(open)} has had no answer${findings.sameDocument ? ' yet: use nav_wait' : ''}`);
  const last = own.findLast(({ isDocument }) => isDocument) ?? own.at(-1);
  // An alert is as often a complaint as a success, and has no colour to tell which.
  if (dialog && (last ? dialog === 'alert' : typeof submits === 'string'))
    return { ...unconfirmed('only the dialog can tell'), asks: dialog === 'question' };
  return last ? afterAnswer(findings, last) : withoutWrite(findings);
}

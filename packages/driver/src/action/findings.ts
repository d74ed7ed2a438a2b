/** Gathers what a verdict rests on: what the page said before an action and says afterwards, and the action's writes. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { orWhen } from '../base/errors.ts';
import { SharedTab } from '../browser/shared-tab.ts';
import type { Submits } from '../client/plan.ts';
import { Tab } from '../client/tab.ts';
import { type Place, World } from '../document/world.ts';
import { maskCredentials } from '../guards/credentials.ts';
import type { Feedback } from '../page/feedback/feedback.ts';
import type { Subject } from '../page/feedback/subject.ts';
import { isFailed, type SentWrite } from '../traffic/writes.ts';
import { type Findings, judge, type Judgement, praiseIn, refused } from './verdict.ts';

interface Memory {
  /** It outlasts an action that opens a dialog, since the page cannot be asked before that is answered. */
  before?: { world: World; feedback: Feedback };
  submits: Findings['submits'];
  complaints: Set<string>;
}

const memories = new WeakMap<SharedTab, Memory>();

function memoryOf({ shared }: Tab): Memory {
  const memory = memories.get(shared) ?? { submits: false, complaints: new Set<string>() };
  memories.set(shared, memory);
  return memory;
}

/** Texts are masked here, since half a secret would not be found once a reply has cut them. */
async function ask(world: World, id?: number, subject?: Subject): Promise<Feedback | undefined> {
  const feedback = await world.call('feedback', id, subject).catch(orWhen(undefined, 'document_gone', 'loading'));
  for (const remark of feedback?.remarks ?? []) remark.text = world.tab.masker.text(remark.text);
  return feedback;
}

/** A frame's messages are often shown by the page around it. */
async function feedbackIn(tab: Tab, world: World, id?: number, subject?: Subject): Promise<Feedback | undefined> {
  const [inner, outer] = await Promise.all([ask(world, id, subject), world.owner && tab.shared.world().then(ask)]);
  return inner && outer ? { ...inner, remarks: [...inner.remarks, ...outer.remarks] } : (inner ?? outer);
}

const withMaskedReason = ({ browser }: Tab, write: SentWrite): SentWrite => ({
  ...write,
  reason: write.reason && maskCredentials(browser.masker.text(write.reason)),
});

/** Notes what the page says before any input. */
export async function noteBefore(tab: Tab, main: World, on?: Place): Promise<void> {
  const world = on?.world ?? main;
  const feedback = await feedbackIn(tab, world, on?.id);
  Object.assign(memoryOf(tab), { before: feedback && { world, feedback }, submits: false });
}

/** A batch does not submit while one of its earlier steps is unconfirmed. */
export function refuseAfterDoubt({ call }: Tab): void {
  const { unconfirmedStep } = call.options;
  if (unconfirmedStep)
    throw new SzkrabokError(
      'unconfirmed',
      `It was not done, because ${unconfirmedStep} is unconfirmed. Look at the page, or put a nav_wait for its effect after it.`,
    );
}

/** Marks the input that is about to come as one that may send something. */
export function noteSubmit(tab: Tab, submits: Submits): void {
  const memory = memoryOf(tab);
  memory.submits = submits !== 'form' || memory.before?.feedback.subject?.sendsForm ? submits : true;
}

/** Whether the input is meant to send a form, or to save. */
export const isSubmit = (tab: Tab): boolean => typeof memoryOf(tab).submits === 'string';

/** For an action that enters values first: the input that is about to come sends them. The verdict is about that input. */
export async function beginSubmit(tab: Tab, { world, id }: Place): Promise<void> {
  refuseAfterDoubt(tab);
  const { writes } = tab.shared.traffic;
  // A field may save itself. Of several tries, as while it is typed in, the last counts.
  await writes.readAnswers();
  const tries = [...new Map(writes.all.map((write) => [write.url, write])).values()];
  // A fault in a request that carries nothing, such as a heartbeat, is not about a value.
  const failed = tries.find(
    (write) => !write.aside && isFailed(write) && (write.hasBody || Number(write.status) < 500),
  );
  if (failed)
    throw new SzkrabokError('refused', `The site refused a value: ${refused([], withMaskedReason(tab, failed)).why}`);
  const memory = memoryOf(tab);
  const earlier = memory.before?.world === world ? memory.before.feedback.remarks : undefined;
  const feedback = await feedbackIn(tab, world, id);
  // A complaint that came as the values were entered belongs to this action too.
  memory.before = feedback && { world, feedback: { ...feedback, remarks: earlier ?? feedback.remarks } };
  await tab.call.options.beforeLastInput?.(tab, 'form');
  memory.submits = 'form';
  writes.close();
}

/** The document that the action was done in, or the one that has taken its place. */
async function successorOf(tab: Tab, world: World | undefined): Promise<World> {
  if (world && !world.gone) return world;
  const main = tab.shared.world();
  const { owner } = world ?? {};
  return owner && !owner.world.gone ? owner.world.child(owner.id).catch(() => main) : main;
}

/** Without `canAsk`, the page is blocked, and only the writes can tell. */
export async function verdictOf(tab: Tab, did: string, hasEffect: boolean, canAsk: boolean): Promise<Judgement> {
  const memory = memoryOf(tab);
  const { before, submits, complaints } = memory;
  const { writes } = tab.shared.traffic;
  const look = async (): Promise<Feedback | undefined> => {
    const world = await successorOf(tab, before?.world);
    return feedbackIn(tab, world, undefined, before?.feedback.subject);
  };
  const isNeeded = canAsk && (submits || writes.all.length > 0);
  const [after] = await Promise.all([isNeeded ? look() : undefined, canAsk && writes.readAnswers()]);
  const findings: Findings = {
    writes: writes.all.map((write) => withMaskedReason(tab, write)),
    before: before?.feedback,
    after,
    sameDocument: before !== undefined && !before.world.gone,
    earlierComplaints: complaints,
    dialog: tab.dialog && (tab.dialog.type() === 'alert' ? 'alert' : 'question'),
    ...{ did, submits, hasEffect },
  };
  const judgement = judge(findings);
  // What was there before the attempt, as a standing banner is, refused nothing.
  const isOwn = (text: string): boolean =>
    complaints.has(text) || !before?.feedback.remarks.some((each) => each.text === text);
  if (judgement.complaints) memory.complaints = new Set(judgement.complaints.filter(isOwn));
  else if (judgement.verdict === 'confirmed' && submits === 'form') complaints.clear();
  return judgement.verdict === 'confirmed' ? { ...judgement, says: praiseIn(findings) } : judgement;
}

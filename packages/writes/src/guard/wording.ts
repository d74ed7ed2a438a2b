/** What an agent is told of its writes. */
import { type Field, HIDDEN, type Policy, shorten } from '@szkrabok/driver';
import type { Entry } from '../journal/entry.ts';
import type { Act, Cause } from './causes.ts';
import type { Asking } from './question.ts';

const MOST = { fields: 12, characters: 40 };
const SOCKET =
  'What a WebSocket carries cannot be judged, so allowing it allows every change that the page makes over it.';

const nameOf = ({ method, url }: Entry): string => (method === 'WS' ? `a WebSocket to ${url}` : `${method} ${url}`);

function listOf(all: Field[]): string {
  const fields = all.filter(([name, value]) => value !== HIDDEN && name !== '(empty)');
  const shown = fields
    .slice(0, MOST.fields)
    .map(([name, value]) => `${shorten(name, MOST.characters)}=${JSON.stringify(shorten(value, MOST.characters))}`);
  return shown.length > 0 ? ` with ${[...shown, ...(fields.length > MOST.fields ? ['…'] : [])].join(', ')}` : '';
}

function remedyFor({ method }: Entry, kind: string, { own }: Policy): string {
  const [line, file] = [`harmless = [${JSON.stringify(kind)}]`, own.writes === 'allow' ? '' : ` in ${own.file}`];
  return method === 'WS'
    ? `${SOCKET} If they accept that, the person can add to [policy]${file}: ${line}`
    : `If it only reads, the person can add to [policy]${file}: ${line}`;
}

function whyNot({ by, reason }: Entry, { writes }: Policy): string {
  if (by === 'person') return `the person denied it${reason ? `, and wrote ${JSON.stringify(reason)}` : ''}`;
  return by === 'policy' ? `[policy] has writes = "${writes}"` : (reason ?? '');
}

const list = (lead: string, all: string[]): string =>
  all.length > 0 ? `${lead}: ${[...new Set(all)].slice(0, 3).join(', ')}.` : '';

const sentBefore = (entries: Entry[]): string =>
  list('Sent before that', entries.filter(({ outcome, by }) => outcome === 'sent' && by !== 'harmless').map(nameOf));

/** For the action that has caused it. It is one line, since jobs and programs may keep no more of an error. */
export function denial({ stopped, entries }: Act, policy: Policy): string {
  // What comes before, such as a suggestion for a field, only leads up to the write that the action was for.
  const { entry, line } = (stopped.findLast(({ isDocument }) => isDocument) ??
    stopped.at(-1)) as Act['stopped'][number];
  return [
    `Its write was not sent, whatever the page shows, because ${whyNot(entry, policy)}: ${nameOf(entry)}${listOf(entry.fields)}.`,
    sentBefore(entries),
    entry.by === 'policy' ? remedyFor(entry, line, policy) : entry.by === 'person' && 'Do not try another way.',
    list(
      'Also stopped',
      stopped.flatMap((each) => (each.line === line ? [] : JSON.stringify(each.line))),
    ),
  ]
    .filter(Boolean)
    .join(' ');
}

/** For any other write, such as one that the page has sent by itself. */
export function mention(entry: Entry, kind: string, policy: Policy, { of }: Cause): string {
  if (entry.outcome === 'sent') return `The person has allowed ${nameOf(entry)}.`;
  if (entry.by !== 'policy') return `Not sent, because ${whyNot(entry, policy)}: ${nameOf(entry)}.`;
  const what =
    of !== 'page'
      ? `${nameOf(entry)}, sent after your earlier action`
      : entry.method === 'WS'
        ? 'a WebSocket'
        : 'a write that the page sent by itself';
  return `Stopped ${what} (writes = "${policy.writes}"). ${remedyFor(entry, kind, policy)}`;
}

/** `others` are the other writes of its action. */
export function waiting(entry: Entry, { address, advice, isSeen }: Asking, others: Entry[] = []): string {
  const where = isSeen
    ? `They can see the question, also at ${address}`
    : `Give them this address to open in their own browser: ${address}`;
  return [
    `${entry.action} Not sent yet: ${nameOf(entry)} waits for the person's approval. ${where}`,
    advice,
    sentBefore(others),
  ]
    .filter(Boolean)
    .join('\n');
}

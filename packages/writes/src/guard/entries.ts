/** Keeps one browser's writes in its profile's journal. */
import { randomBytes } from 'node:crypto';
import {
  type Field,
  maskAddresses,
  maskPath,
  reasonOf,
  type SharedBrowser,
  shorten,
  shownFields,
  withoutQuery,
} from '@szkrabok/driver';
import type { Entry } from '../journal/entry.ts';
import { type Journal, journalOf } from '../journal/journal.ts';
import { actionOf, type Cause, type Write } from './causes.ts';

const MOST = { fields: 40, characters: 200 };
const OPEN_KEPT = 100;

export class Entries {
  private readonly journal: Journal;
  private readonly kept = new WeakSet<Entry>();
  /** The kinds of write that pages send by themselves, and that have an entry. */
  private readonly routines = new Set<string>();
  /** The entries that have no answer yet, by their request's id. */
  private readonly open = new Map<string | undefined, Entry>();

  private stopped: [requestId: string | undefined, ending: Partial<Entry>][] = [];

  constructor(private readonly browser: SharedBrowser) {
    this.journal = journalOf(browser.profile);
  }

  /** An entry that is not in the journal yet. */
  describe({ method, url, tab }: Write, fields: Field[], { of, act }: Cause): Entry {
    const { masker } = this.browser;
    const masked = (text: string): string => shorten(maskAddresses(masker.text(text, { held: tab?.passwords })), 300);
    const action =
      of === 'page' || !act
        ? 'The page sent it by itself.'
        : `${of === 'action' ? '' : 'Some time after this: '}${actionOf(act)}`;
    return {
      ...{ id: randomBytes(6).toString('hex'), time: new Date().toISOString() },
      ...{
        who: masked(act?.call.client.title ?? 'Agent'),
        job: act?.call.options.jobRun?.name,
        action: masked(action),
      },
      ...{
        method,
        url: masked(maskPath(withoutQuery(url))),
        fields: shownFields(fields, masker, MOST),
        outcome: 'held',
      },
    };
  }

  /** Of what pages send by themselves, only the first of each kind is kept. */
  add(entry: Entry, kind: string, { of, act }: Cause, requestId: string | undefined): void {
    Object.assign(entry, this.stopped.find(([id]) => id && id === requestId)?.[1]);
    const routine = `${entry.outcome} ${kind}`;
    if (of === 'page' && entry.outcome !== 'held' && this.routines.has(routine)) return;
    if (of === 'page') this.routines.add(routine);
    if (of === 'action') act?.entries.push(entry);
    if (requestId) this.open.set(requestId, entry);
    for (const old of [...this.open.keys()].slice(0, -OPEN_KEPT)) this.open.delete(old);
    this.kept.add(entry);
    this.write(entry);
  }

  change(entry: Entry, changes: Partial<Entry>): void {
    if (this.kept.has(entry)) this.write(entry, changes);
  }

  /** Notes what became of a write that was let go. That may be known before its entry is made. */
  ended(requestId: string | undefined, ending: Partial<Entry>): void {
    const entry = this.open.get(requestId);
    if (entry?.outcome === 'sent' && this.open.delete(requestId)) this.change(entry, ending);
    else if (!entry && ending.outcome) this.stopped = [...this.stopped.slice(-OPEN_KEPT), [requestId, ending]];
  }

  private write(entry: Entry, changes?: Partial<Entry>): void {
    try {
      this.journal.write(entry, changes);
    } catch (error) {
      this.browser.notify(`A write is missing from the journal, which could not be written: ${reasonOf(error)}`);
    }
  }
}

/** Which steps each call in a program's code has led to. A job is saved from that. */
import type { Client, History, Step } from '@szkrabok/driver';
import type { Answer, Fault, VerbCall } from '../engine/messages.ts';

const KEPT = { programs: 50, calls: 2_000 };

export interface MadeCall {
  verb: string;
  /** Where it is in the code. */
  at?: number;
  /** Its steps have the numbers after `from`, up to `to`. */
  from: number;
  to: number;
  /** Of the rows that it gave. */
  columns?: string[];
  selector?: string;
}

export class Transcript {
  readonly calls: MadeCall[] = [];
  /** The numbers of the last step before the program, and of its own last. */
  readonly from: number;
  to = Infinity;
  fault: Fault | undefined;

  constructor(
    readonly code: string,
    readonly args: Record<string, unknown>,
    private readonly history: History | undefined,
  ) {
    this.from = this.count;
  }

  private get count(): number {
    return this.history?.count ?? 0;
  }

  async note({ verb, at }: VerbCall, answering: () => Promise<Answer>): Promise<Answer> {
    const call: MadeCall = { verb, at, from: this.count, to: Infinity };
    if (this.history && this.calls.length < KEPT.calls) this.calls.push(call);
    const answer = await answering().finally(() => (call.to = this.count));
    const [row] = Array.isArray(answer.hidden) ? (answer.value as object[]) : [];
    [call.columns, call.selector] = [row && Object.keys(row), answer.selector];
    return answer;
  }

  end(fault: Fault | undefined): void {
    [this.to, this.fault] = [this.count, fault];
  }
}

const kept = new WeakMap<Client, Transcript[]>();

/** Those of the client's latest programs, oldest first. */
export const transcriptsOf = (client: Client): Transcript[] => kept.get(client) ?? [];

export function keepTranscript(client: Client, transcript: Transcript): void {
  if (client.history) kept.set(client, [...transcriptsOf(client), transcript].slice(-KEPT.programs));
  client.lastReading = undefined;
}

const ofJobs = new WeakSet<Step>();

/** Whether a job has taken the step. Another job is not saved from such steps. */
export const isOfJob = (step: Step): boolean => ofJobs.has(step);

export function markAsJob({ from }: Transcript, history: History | undefined): void {
  for (const step of history?.steps ?? []) if (step.number > from) ofJobs.add(step);
}

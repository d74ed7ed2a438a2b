import * as z from 'zod';
import { BUDGETS } from '../base/budgets.ts';
import type { Result } from '../lines/result.ts';
import type { Call } from './call.ts';
import type { Signature } from './schema.ts';
import type { Tab } from './tab.ts';
import type { FeedWords, Traits } from './traits.ts';

export interface Command {
  name: string;
  /** The arguments that the CLI takes by position, in order. */
  positional?: string[];
  examples?: string[];
  aliases?: string[];
  /** The CLI has a command of its own for it, and derives none. */
  byHand?: boolean;
  /** Corrects the arguments where a position means different things. */
  adjust?(args: Record<string, unknown>): void;
  /** The key of `data` that the CLI prints in place of the text. */
  prints?: string;
}

export type Arguments<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

interface Declaration<Shape extends z.ZodRawShape> extends Traits {
  name: string;
  description: string;
  input: Shape;
  /** The worst that any of its arguments can do. Hosts ask for no approval of a `write`, so it may only add. */
  effect: 'read' | 'write' | 'destructive';
  /** Whether MCP lists it without `--tools`. */
  listed?: boolean;
  /** Arguments for programs, which are accepted but left out of MCP's tool list. */
  unlisted?: (keyof Shape & string)[];
  command?: Command;
  /** What arguments are for, in `--help` and the reference. Unlike a description, this costs an agent's tool list nothing. */
  help?: Partial<Record<keyof Shape, string>>;
  /** Milliseconds until the call is given up. */
  deadline?: (args: Arguments<Shape>) => number;
  /** Whether it may run while a person has taken over. Left out, only what reads may. */
  whileTakenOver?: (args: Arguments<Shape>) => boolean;
  /** `address` is that of the call's tab. Without this a call has no line, which suits only one that others' lines account for. */
  feed?: FeedWords | ((args: Arguments<Shape>, address: string) => FeedWords);
}

export interface Operation extends Signature, Traits {
  /** The first word of its name, such as `interact`. */
  family: string;
  description: string;
  effect: 'read' | 'write' | 'destructive';
  listed: boolean;
  command: Command;
  deadline(args: never): number;
  whileTakenOver(args: never): boolean;
  feed(args: never, address: string): FeedWords | undefined;
  run(call: Call, args: never): Promise<Result>;
}

const profile = z.string().optional();

export const tabArgument = z.union([z.string(), z.number().int()]);

/**
 * Defines an operation. Its MCP tool, route, command, client method and reference entry are all derived from this.
 *
 * @example
 * defineOperation({
 *   name: 'session_endpoint',
 *   description: 'Give the CDP endpoint.',
 *   input: {},
 *   effect: 'read',
 *   feed: { did: 'Got the endpoint', tried: 'get the endpoint' },
 *   run: async (call) => ({ text: (await call.browser()).cdpEndpoint, data: {} }),
 * });
 */
export function defineOperation<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape> & { run(call: Call, args: Arguments<Shape>): Promise<Result> },
): Operation {
  const { name, input, listed = false, unlisted = [], command, feed, deadline = () => BUDGETS.call } = declaration;
  return {
    ...declaration,
    family: name.replace(/_.*/, ''),
    input: z.strictObject({ ...input, profile }),
    listed,
    unlisted,
    command: command ?? { name: name.slice(name.indexOf('_') + 1).replaceAll('_', '-') },
    deadline,
    feed: typeof feed === 'function' ? feed : () => feed,
    whileTakenOver: declaration.whileTakenOver ?? (() => declaration.effect === 'read'),
  };
}

interface PageDeclaration<Shape extends z.ZodRawShape> extends Declaration<Shape> {
  /** It changes nothing in the page, whatever its effect on files. */
  onlyLooks?: boolean;
  /** It can run while a dialog is open. */
  despiteDialog?: boolean;
  run(tab: Tab, args: Arguments<Shape>, call: Call): Promise<Result>;
}

/**
 * Defines an operation on the client's tab. It runs when the calls before it on that tab are done, and no dialog is open.
 *
 * @example
 * definePageOperation({
 *   name: 'interact_click',
 *   description: 'Click an element.',
 *   input: { target },
 *   effect: 'write',
 *   feed: { tried: 'click' },
 *   run: (tab, args) => execute(tab, { kind: 'click', ...args }),
 * });
 */
export function definePageOperation<Shape extends z.ZodRawShape>(declaration: PageDeclaration<Shape>): Operation {
  const { navigates = false, despiteDialog = false, effect, onlyLooks = effect === 'read' } = declaration;
  const operation = defineOperation({
    whileTakenOver: () => onlyLooks,
    ...declaration,
    async run(call, given) {
      const { profile: _profile, tab: _tab, ...args } = given as Record<string, unknown>;
      const tab = await call.tab(navigates ? 'navigate' : onlyLooks ? 'read' : 'act');
      using turn = await tab.shared.takeTurn(call.signal);
      if (declaration.reads) await tab.catchUp(true);
      if (!despiteDialog) tab.shared.refuseIfDialog();
      if (!navigates && !despiteDialog) tab.refuseIfUnusable();
      return await declaration.run(tab, args as Arguments<Shape>, call);
    },
  });
  return {
    ...operation,
    input: operation.input.extend({ tab: tabArgument.optional() }),
    unlisted: [...operation.unlisted, 'tab'],
  };
}

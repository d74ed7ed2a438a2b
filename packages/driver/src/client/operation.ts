import * as z from 'zod';
import type { Call } from './call.ts';
import type { Tab } from './tab.ts';

export interface Result {
  /** For a model. Capped, and all that MCP shows beside the images. */
  text: string;
  /** For programs. Whole. */
  data: Record<string, unknown>;
  /** The notices that `text` carries, for a front that prints `data` in its place. Set by the client, not by handlers. */
  notices?: string[];
  /** Of an action that is one of several steps: what it did, without the page that it left. */
  brief?: string;
  images?: { data: string; mimeType: string }[];
}

export interface Command {
  name: string;
  /** The arguments that the CLI takes by position, in order. */
  positional?: string[];
  examples?: string[];
  /** The key of `data` that the CLI prints in place of the text. */
  prints?: string;
}

type Arguments<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

interface Declaration<Shape extends z.ZodRawShape> {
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
}

export interface Operation {
  name: string;
  description: string;
  input: z.ZodObject;
  effect: 'read' | 'write' | 'destructive';
  listed: boolean;
  /** Arguments that are accepted, but not worth their tokens in a tool list. */
  unlisted: string[];
  command: Command;
  help?: Partial<Record<string, string>>;
  deadline(args: never): number;
  whileTakenOver(args: never): boolean;
  run(call: Call, args: never): Promise<Result>;
}

/** MCP hosts give up on a call at about 60 seconds. */
const DEADLINE_MS = 50_000;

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
 *   run: async (call) => ({ text: (await call.session()).cdpEndpoint, data: {} }),
 * });
 */
export function defineOperation<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape> & { run(call: Call, args: Arguments<Shape>): Promise<Result> },
): Operation {
  const { name, input, listed = false, unlisted = [], command, deadline = () => DEADLINE_MS } = declaration;
  return {
    ...declaration,
    input: z.strictObject({ ...input, profile }),
    listed,
    unlisted,
    command: command ?? { name: name.slice(name.indexOf('_') + 1).replaceAll('_', '-') },
    deadline,
    whileTakenOver: declaration.whileTakenOver ?? (() => declaration.effect === 'read'),
  };
}

interface PageDeclaration<Shape extends z.ZodRawShape> extends Declaration<Shape> {
  /** It leaves the page, so a client that has chosen no tab gets one of its own, and a broken tab is no obstacle. */
  navigates?: boolean;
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
 *   run: (tab, { target }) => act(tab, target, CLICK),
 * });
 */
export function definePageOperation<Shape extends z.ZodRawShape>(declaration: PageDeclaration<Shape>): Operation {
  const { navigates = false, despiteDialog = false, effect, onlyLooks = effect === 'read' } = declaration;
  const operation = defineOperation({
    whileTakenOver: () => onlyLooks,
    ...declaration,
    async run(call, args) {
      const tab = await call.tab(navigates ? 'navigate' : onlyLooks ? 'read' : 'act');
      return tab.shared.inTurn(call.signal, async () => {
        if (!despiteDialog) tab.shared.refuseIfDialog();
        if (!navigates && !despiteDialog) tab.refuseIfUnusable();
        return declaration.run(tab, args, call);
      });
    },
  });
  return {
    ...operation,
    input: operation.input.extend({ tab: tabArgument.optional() }),
    unlisted: [...operation.unlisted, 'tab'],
  };
}

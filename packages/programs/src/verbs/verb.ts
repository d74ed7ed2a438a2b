import { SzkrabokError } from '@szkrabok/driver';
import * as z from 'zod';
import type { Answer } from '../engine/messages.ts';
import { KnownRows } from '../rows/known-rows.ts';
import { Browsing } from '../run/browsing.ts';

/** What verbs work with. It lasts as long as their program. */
export interface Context {
  browsing: Browsing;
  rows: KnownRows;
  /** Values that are words of a page, even where they look like a selector or a ref. */
  texts: Set<string>;
  /** The field that the latest action filled last. */
  lastField?: string;
}

export interface Verb {
  /** How it is called, for an error. */
  usage: string;
  /** It gives what it has read, and changes nothing. */
  reads?: boolean;
  /** The tool that a message may name in its place. */
  tool?: string;
  run(context: Context, args: unknown[]): Promise<Answer | undefined>;
}

/** A program's `undefined` arrives as `null`. */
export const optional = <Type extends z.ZodType>(type: Type): z.ZodType<z.output<Type> | undefined> =>
  type.nullish().transform((value) => value ?? undefined);

/** Defines a verb whose arguments are checked against `input`. */
export function defineVerb<Input extends z.ZodType[]>(
  declaration: Omit<Verb, 'run'> & {
    input: [...Input];
    run(context: Context, ...args: { [At in keyof Input]: z.output<Input[At]> }): Promise<Answer | undefined>;
  },
): Verb {
  const { input, usage } = declaration;
  return {
    ...declaration,
    run(context, given) {
      const refuse = (problem: string): never => {
        throw new SzkrabokError('usage', `${problem}. Use ${usage}.`);
      };
      if (given.length > input.length) refuse('It has too many arguments');
      const args = input.map((type, index) => {
        const { data, error } = type.safeParse(given[index]);
        const [issue] = error?.issues ?? [];
        if (!issue) return data;
        if (issue.code === 'unrecognized_keys') return refuse(`It has no option ${issue.keys.join(', ')}`);
        const [unset] = Object.entries(given[index] ?? {}).find(([, each]) => each === null) ?? [];
        if (unset !== undefined) return refuse(`${unset} is undefined`);
        return refuse(
          `Argument ${index + 1} is ${given[index] == null ? 'missing or undefined' : 'not what it takes'}`,
        );
      });
      return declaration.run(context, ...(args as { [At in keyof Input]: z.output<Input[At]> }));
    },
  };
}

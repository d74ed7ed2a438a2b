import { type Driver, type Operation, parseArguments } from '@szkrabok/driver';

/** What in a call decides which keeper it goes to. */
export interface Route {
  operation: Operation;
  profile?: string;
  target?: string;
  cursor?: string;
}

interface Arguments extends Omit<Route, 'operation'> {
  fields?: { target?: string }[];
  steps?: { args?: { profile?: unknown } }[];
  tool?: string;
  arguments?: object;
}

/** Undefined for a call that is answered without a keeper, as a mistaken one is. */
export function routeOf(driver: Driver, name: string, given: unknown, reached = false): Route | undefined {
  let operation, args;
  try {
    operation = reached ? driver.reach(name) : driver.operation(name);
    args = parseArguments(operation, given) as Arguments;
  } catch {
    // The local client meets the same error, and words it for the caller.
    return undefined;
  }
  if (operation.onProfile === 'stored') return undefined;
  const { profile, target, cursor, fields, steps, tool } = args;
  if (operation.calls === 'one')
    return tool && args.arguments ? routeOf(driver, tool, { profile, ...args.arguments }, true) : undefined;
  const ofFirstStep = Array.isArray(steps) ? steps[0]?.args?.profile : undefined;
  return {
    operation,
    profile: profile ?? (typeof ofFirstStep === 'string' ? ofFirstStep : undefined),
    target: target ?? (Array.isArray(fields) ? fields[0]?.target : undefined),
    cursor,
  };
}

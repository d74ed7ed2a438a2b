import { type Driver, parseArguments } from '@szkrabok/driver';

/** They read or change the data folder, and no browser. */
const NEED_NO_KEEPER = ['session_list', 'session_delete'];

/** What in a call decides which keeper it goes to. */
export interface Route {
  operation: string;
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
  if (NEED_NO_KEEPER.includes(operation.name)) return undefined;
  const { profile, target, cursor, fields, steps, tool } = args;
  if (operation.name === 'browser_more')
    return tool && args.arguments ? routeOf(driver, tool, { profile, ...args.arguments }, true) : undefined;
  const ofFirstStep = Array.isArray(steps) ? steps[0]?.args?.profile : undefined;
  return {
    operation: operation.name,
    profile: profile ?? (typeof ofFirstStep === 'string' ? ofFirstStep : undefined),
    target: target ?? (Array.isArray(fields) ? fields[0]?.target : undefined),
    cursor,
  };
}

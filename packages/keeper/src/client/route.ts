import { type Driver, type Operation, parseArguments } from '@szkrabok/driver';

/** The parts of a call that decide which keeper gets it. */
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

/** Undefined for a call that needs no keeper, which includes an invalid call. */
export function routeOf(driver: Driver, name: string, given: unknown, reached = false): Route | undefined {
  let operation, args;
  try {
    operation = reached ? driver.reach(name) : driver.operation(name);
    args = parseArguments(operation, given) as Arguments;
  } catch {
    // The local client will hit the same error and report it.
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

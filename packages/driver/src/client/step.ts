import type { Call, CallOptions } from './call.ts';

/** The options for an operation that runs as one of several steps, whose own reply the client will not see. */
export const asStep = (options: CallOptions): CallOptions & { inSteps: true } => ({ ...options, inSteps: true });

export const isStep = ({ options }: Call): boolean => 'inSteps' in options;

/** How much a report says about each note, least first. */
export const LEVELS = ['compact', 'standard', 'detailed'] as const;

export type Level = (typeof LEVELS)[number];

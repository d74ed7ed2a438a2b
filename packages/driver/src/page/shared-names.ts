/** Names that the driver and its page code agree on. */

/** What the walker throws for an id whose element has gone, for the driver to recognise. */
export const DEAD_ELEMENT = 'The element is no longer in the page';

/** The name of the watch that each action has. */
export const ACTION_WATCH = 'action';

/** The host element of whatever a feature draws over the page, and the name of its frames. It is no part of the page. */
export const OVERLAY = 'szkrabok-annotate';

export const secretEvent = (channel: string): string => `${channel}-secret`;

/** In Markdown, the id of a frame that is still to be read stands between two control characters, which no text holds. */
export const frameSlot = (id: number): string => `\u0001${id}\u0002`;
// eslint-disable-next-line no-control-regex -- see frameSlot
export const FRAME_SLOTS = / ?\u0001(\d+)\u0002/g;

/** How text from the page is written for the driver: an element's id stands between two control characters. */

export const slot = (id: number): string => `\u0001${id}\u0002`;

// eslint-disable-next-line no-control-regex -- the delimiters are control characters, so that no text holds them
export const SLOTS = / ?\u0001(\d+)\u0002/g;

/** Page text that can pass for neither a slot nor a ref, and holds no terminal escape. */
export const plain = (text: string): string =>
  // eslint-disable-next-line no-control-regex -- removing them is the point
  text.replace(/[\u0000-\u0008\u000b-\u001f\u007f-\u009f\ufeff]/g, '').replace(/\[(e\d+)\]/g, '\\[$1\\]');

export const quote = (text: string): string => plain(JSON.stringify(text.toWellFormed()));

/** What the walker throws for an id whose element has gone, for the driver to recognise. */
export const DEAD_ELEMENT = 'The element is no longer in the page';

/** The name of the watch that each action has. */
export const ACTION_WATCH = 'action';

/** The host element of whatever a feature draws over the page, and the name of its frames. It is no part of the page. */
export const OVERLAY = 'szkrabok-annotate';

export const secretEvent = (channel: string): string => `${channel}-secret`;

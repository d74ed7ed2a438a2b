import type { Widget } from '../field/widget.ts';

export const fileInput: Widget = { matches: ({ type }) => type === 'file', instead: 'interact_upload' };

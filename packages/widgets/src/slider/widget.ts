import type { Widget } from '../field/widget.ts';

export const slider: Widget = { matches: ({ role }) => role === 'slider', instead: 'interact_press' };

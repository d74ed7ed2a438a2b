/** The walker's methods for entering values. */
export { calendar } from './calendar.ts';
export * from './dropdown.ts';
export * from './editor-clipboard.ts';
export { accepts, fieldNow, inspectField } from './fields.ts';
export * from './typing.ts';

import * as z from 'zod';

/** CDP's bit mask: Alt 1, Control 2, Meta 4, Shift 8. */
const modifiers = z.number().int().min(0).max(15);
/** Fractions of the picture's width and height, from its top left corner. A drag can go outside 0 to 1. */
const place = { x: z.number().min(-10).max(10), y: z.number().min(-10).max(10) };
const words = z.string().max(2_000);

const input = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['mousePressed', 'mouseReleased', 'mouseMoved']),
    button: z.enum(['none', 'left', 'middle', 'right']),
    buttons: z.number().int(),
    clickCount: z.number().int(),
    modifiers,
    ...place,
  }),
  z.object({ kind: z.literal('mouseWheel'), deltaX: z.number(), deltaY: z.number(), modifiers, ...place }),
  z.object({
    kind: z.enum(['keyDown', 'keyUp']),
    key: words,
    code: words,
    keyCode: z.number().int(),
    location: z.number().int(),
    /** What the key types, if anything. */
    text: words.optional(),
    fromMac: z.boolean(),
    modifiers,
  }),
  z.object({ kind: z.enum(['text', 'composing', 'paste']), text: z.string() }),
]);

export const fromViewer = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['painted', 'open', 'takeOver', 'handBack', 'newTab', 'back', 'forward', 'reload']) }),
  z.object({ type: z.enum(['follow', 'visible']), on: z.boolean() }),
  z.object({ type: z.enum(['show', 'closeTab']), tab: z.string() }),
  z.object({ type: z.literal('go'), url: z.string() }),
  /** `tab` is the tab that the person saw. The input is dropped if the view has switched to another tab. */
  z.object({ type: z.literal('input'), tab: z.string(), input }),
  /** Without `value` or `files`, the picker is cancelled. */
  z.object({ type: z.literal('pick'), id: z.number(), value: words.optional(), files: z.array(z.string()).optional() }),
  z.object({
    type: z.literal('prompt'),
    id: z.number(),
    accept: z.boolean(),
    text: z.string().optional(),
    files: z.array(z.string()).optional(),
  }),
  z.object({ type: z.literal('answer'), id: z.number(), done: z.boolean(), words }),
  z.object({
    type: z.literal('approve'),
    id: z.number(),
    choice: z.enum(['once', 'always', 'run', 'deny']),
    reason: words,
  }),
]);

export type Input = z.infer<typeof input>;
export type FromViewer = z.infer<typeof fromViewer>;

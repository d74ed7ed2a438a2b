import * as z from 'zod';
import { ChatError } from '../format/error.ts';
import { isObject, type JsonObject } from '../format/json.ts';
import { fileAt, type Assembly } from './assemble.ts';

export const VERSION = 1;

const branch = z.custom<JsonObject>(isObject, 'expected an object').default(() => ({}));
const items = z.looseObject({ META: branch, CONTENT: branch }).prefault({});

function records<Record extends { ID: string }>(record: z.ZodType<Record>): z.ZodType<Record[]> {
  return z
    .array(record)
    .superRefine((all, context) => {
      const twin = all.findIndex(({ ID }, index) => all.findIndex((other) => other.ID === ID) < index);
      if (twin >= 0) context.addIssue({ code: 'custom', path: [twin], message: `the id "${all[twin]?.ID}" is taken` });
    })
    .default(() => []);
}

const time = z
  .string()
  .refine(
    (text) => /^\d{4}-\d\d-\d\d[T ].*(Z|[+-]\d\d:?\d\d)$/.test(text) && !Number.isNaN(Date.parse(text)),
    'expected a time with its zone, such as 2026-12-25T10:00:00Z',
  );

/** Where a list on the page ended: its length, and a digest of its last entry. */
const tail = z.looseObject({ COUNT: z.int().min(0), LAST: z.string() });

const flight = z.looseObject({
  ID: z.string(),
  PHASE: z.enum(['sending', 'sent']),
  AT: time,
  TEXT: z.string(),
  REPLIES: tail,
  PROMPTS: tail,
  ECHOES: z.int().min(0),
});

const thread = z.looseObject({ URL: z.string(), TAB: z.string(), LAST: z.string().optional() });

const message = z.looseObject({
  ROLE: z.enum(['user', 'assistant']),
  TEXT: z.string(),
  AT: time,
  EXCHANGE: z.string().optional(),
});

const chat = z.looseObject({
  ID: z.string().min(1),
  KEY: z.string().regex(/^[\w-]+$/),
  SITE: z.string().optional(),
  URL: z.string().optional(),
  PROFILE: z.string().optional(),
  GOAL: z.string().optional(),
  ITEMS: items,
  MESSAGES: z.array(message).default(() => []),
  THREAD: thread.optional(),
  'IN-FLIGHT': flight.optional(),
});

const project = z.looseObject({
  ID: z.string().min(1),
  'CURRENT-CHAT': z.string().optional(),
  ITEMS: items,
  CHATS: records(chat),
});

const state = z.looseObject({
  VERSION: z.literal(VERSION),
  'CURRENT-PROJECT': z.string().optional(),
  ITEMS: z.looseObject({ GLOBAL: items }).prefault({}),
  PROJECTS: records(project),
});

export type State = z.output<typeof state>;
export type Project = z.output<typeof project>;
export type Chat = z.output<typeof chat>;
export type Flight = z.output<typeof flight>;
export type Thread = z.output<typeof thread>;
export type Items = z.output<typeof items>;

export function emptyState(): State {
  return state.parse({ VERSION });
}

/** Runs before anything else reads the document, whose other rules a newer version may have changed. */
export function refuseNewer(content: unknown, file: string): void {
  if (isObject(content) && typeof content.VERSION === 'number' && content.VERSION > VERSION) {
    const problem = `${file} has version ${content.VERSION}, and this szkrabok reads up to ${VERSION}. Upgrade szkrabok.`;
    throw new ChatError('bad_state', problem);
  }
}

/** A checked copy of the document, for the caller to change. */
export function validate(assembly: Assembly): State {
  refuseNewer(assembly.value, assembly.root);
  const { data, error } = state.safeParse(structuredClone(assembly.value));
  if (data) return data;
  const problems = error.issues
    .slice(0, 10)
    .map(({ path, message }) => `${fileAt(assembly, path)}: ${path.join('/') || 'the document'}: ${message}`);
  throw new ChatError(
    'bad_state',
    `${problems.join('\n')}\nCorrect that, or start afresh with: szkrabok chat state reset`,
  );
}

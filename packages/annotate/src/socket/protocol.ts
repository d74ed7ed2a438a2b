import * as z from 'zod';
import type { ReportedNote } from '../report/markdown.ts';

const toBrowser = z.discriminatedUnion(
  'type',
  [
    z.object({
      type: z.literal('START_ANNOTATION'),
      id: z.union([z.string(), z.number()]).nullish(),
      url: z.string().nullish(),
    }),
    z.object({ type: z.literal('AGENT_RESPONSE'), content: z.string() }),
    z.object({ type: z.literal('ERROR'), message: z.string() }),
  ],
  { error: 'a line is an object whose type is START_ANNOTATION, AGENT_RESPONSE or ERROR' },
);

export type ToBrowser = z.infer<typeof toBrowser>;

/** What the person sent. `content` is the Markdown report, and each screenshot is a PNG data URL. */
export interface Delivery {
  content: string;
  url: string;
  annotations?: ReportedNote[];
  screenshots?: string[];
}

export type Completion = ({ success: true } & Delivery) | { success: false; cancelled: boolean; reason: string };

export type FromBrowser =
  | { type: 'ANNOTATIONS_COMPLETE'; requestId: string | number; result: Completion }
  | ({ type: 'USER_MESSAGE' } & Delivery)
  | { type: 'END_CHAT' }
  | { type: 'ERROR'; message: string; requestId?: string | number; view?: string };

export function parseLine(line: string): ToBrowser {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (cause) {
    throw new Error(`The line is not JSON (${(cause as Error).message}). Send one JSON object a line.`, { cause });
  }
  const parsed = toBrowser.safeParse(json);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => [...path, message].join(': '));
  throw new Error(`Bad message: ${problems.join('; ')}.`);
}

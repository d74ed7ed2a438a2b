import { relative } from 'node:path';

export interface Attachment {
  name: string;
  contentType: string;
  path?: string;
  /** Text for text and JSON, else base64. */
  body?: string;
}

export interface Failure {
  title: string;
  project?: string;
  message: string;
  file?: string;
  line?: number;
  attachments: Attachment[];
}

export interface Report {
  passed: number;
  failed: number;
  flaky: number;
  skipped: number;
  failures: Failure[];
  /** The attachments of the tests that passed. */
  attachments: (Attachment & { title: string })[];
}

export type RunnerMessage = { progress: string } | { output: string } | { report: Report };

const MESSAGE_LINES = 14;
const OUTPUT_LINES = 20;
// Only this many failures are shown in full. The rest get one line, so that many fit in a reply.
const IN_FULL = 5;
const INLINE_BODY = 500;

function describeAttachment({ name, contentType, path, body = '' }: Attachment): string {
  const readable = /^text\/|json/.test(contentType) && body.length <= INLINE_BODY;
  return `${name}: ${path ?? (readable ? body : `${contentType}, in the data only`)}`;
}

function describeFailure(failure: Failure, index: number, all: Failure[], cwd: string): string {
  const { title, project, file, line, message, attachments } = failure;
  const heading = `${index + 1}) ${project ? `[${project}] ` : ''}${title}${file ? ` (${relative(cwd, file)}:${line})` : ''}`;
  const first = all.findIndex((other) => other.message === message);
  const lines = first < index ? [`Same error as ${first + 1}.`] : message.split('\n').filter((text) => text.trim());
  const details =
    index < IN_FULL ? [...lines.slice(0, MESSAGE_LINES), ...attachments.map(describeAttachment)] : [lines[0]];
  return [heading, ...details].join('\n   ');
}

/** The run as a model or a person reads it: counts, then what failed, then what the specs attached and printed. */
export function describeRun(report: Report, output: string, cwd: string): string {
  const { passed, failed, flaky, skipped, failures, attachments } = report;
  const printed = output.trim() ? output.trim().split('\n') : [];
  return [
    `${passed} passed, ${failed} failed${flaky ? `, ${flaky} flaky` : ''}${skipped ? `, ${skipped} skipped` : ''}`,
    ...failures.map((failure, index) => describeFailure(failure, index, failures, cwd)),
    ...attachments.map((attachment) => `${attachment.title}: ${describeAttachment(attachment)}`),
    ...(printed.length ? [printed.length > OUTPUT_LINES ? `Output, last ${OUTPUT_LINES} lines:` : 'Output:'] : []),
    ...printed.slice(-OUTPUT_LINES),
  ].join('\n');
}

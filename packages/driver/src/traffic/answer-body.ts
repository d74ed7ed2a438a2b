/** What the body of an answer says about a write. Many APIs refuse with HTTP 200, and say so only there. */

const FAILED = /^(error|fail(ed|ure)?)$/i;
const ERRORS = /^(user_?)?errors?(_?(message|code))?$|^err(code|no)$/i;
const MESSAGE = /^(message|msg|detail|info|reason|description|text|html)$|error/i;
const TECHNICAL = /^(code|type|status|path|locations|extensions|stack|trace.*|module|docref|\*)$/i;
const DEEPEST = 3;

export function parsedJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Not every body is JSON.
    return undefined;
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isFilled = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.values(value).some(isFilled) : Boolean(value) && value !== '0';

function isFailure(answer: unknown, depth = 0): boolean {
  // GraphQL answers a batch with a list.
  if (Array.isArray(answer) && depth === 0)
    return answer.some((each) => isRecord(each) && 'errors' in each && isFailure(each, 1));
  if (!isRecord(answer) || depth > DEEPEST) return false;
  const { success, ok, valid, status, code, result, data } = answer;
  const worked = success ?? ok ?? valid;
  // A record that has an id was stored, and its own fields may be called anything.
  if (answer.id && !('jsonrpc' in answer) && success !== false) return false;
  if (typeof worked === 'boolean') return !worked;
  if ([status, code].some((number) => typeof number === 'number' && number >= 400 && number < 600)) return true;
  if ([status, result].some((word) => typeof word === 'string' && FAILED.test(word))) return true;
  // GraphQL may give a mutation's result together with errors about details of it.
  const hasResult = isRecord(data) && Object.values(data).some(isRecord);
  if (!hasResult && Object.entries(answer).some(([key, value]) => ERRORS.test(key) && isFilled(value))) return true;
  const [only, ...others] = Object.values(answer);
  return isFailure(others.length === 0 ? only : data, depth + 1);
}

/** The messages in an answer. Under a key such as `errors`, the other keys are the names of fields. */
function messagesIn(value: unknown, inErrors: boolean, depth = 0): string[] {
  if (typeof value === 'string') return inErrors ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((each) => messagesIn(each, inErrors, depth));
  if (!isRecord(value) || depth > DEEPEST + 1) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const messages = TECHNICAL.test(key) ? [] : messagesIn(inner, inErrors || MESSAGE.test(key), depth + 1);
    return inErrors && !MESSAGE.test(key) ? messages.map((message) => `${key}: ${message}`) : messages;
  });
}

/** Whether the body reports a failure, and the reason that it gives if the write failed. */
export function readAnswer(body: string): { fails: boolean; reason: string } {
  const answer = parsedJson(body);
  const words =
    answer === undefined ? [body.replace(/<(head|style|script)\b[^]*?<\/\1>/gi, '')] : messagesIn(answer, false);
  const reason = [...new Set(words)].join('; ').replace(/(<[^<>]*>|\s)+/g, ' ');
  return { fails: isFailure(answer), reason: reason.trim() };
}

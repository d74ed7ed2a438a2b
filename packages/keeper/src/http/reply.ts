import type { IncomingMessage, ServerResponse } from 'node:http';

const NDJSON = 'application/x-ndjson';

const STATUS_OF_CODE = new Map(
  Object.entries({
    usage: 400,
    malformed_json: 400,
    bad_name: 400,
    denied: 403,
    write_denied: 403,
    no_route: 404,
    bad_method: 405,
    locked: 409,
    in_flight: 409,
    awaiting_approval: 409,
    dialog_open: 409,
    too_large: 413,
    bad_config: 500,
    bad_state: 500,
    unreachable: 503,
    timeout: 504,
  }),
);

/** The request was valid, but the action failed in the page. */
const ACTION_FAILED = 422;

export interface Reply {
  progress(message: string): void;
  end(body: object, errorCode?: string): void;
}

/** One JSON body or, for a caller that accepts it, a line for each progress message and the body as the last line. */
export function createReply(request: IncomingMessage, response: ServerResponse): Reply {
  const streams = request.headers.accept?.includes(NDJSON) ?? false;
  response.setHeader('content-type', streams ? NDJSON : 'application/json');
  response.setHeader('cache-control', 'no-store');
  return {
    progress(message) {
      if (streams && !response.writableEnded) response.write(`${JSON.stringify({ progress: message })}\n`);
    },
    end(body, errorCode) {
      if (errorCode && !response.headersSent) response.statusCode = STATUS_OF_CODE.get(errorCode) ?? ACTION_FAILED;
      response.end(`${JSON.stringify(body)}\n`);
    },
  };
}

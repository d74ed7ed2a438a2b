/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ShownApproval } from '../wire/to-viewer.ts';
import type { Connection } from './connection.ts';

/** A click that was meant for the card before this one, or for another window, must not allow this write. */
const UNREAD_MS = 500;

function Picture({ picture: { source, point } }: { picture: NonNullable<ShownApproval['picture']> }): JSX.Element {
  return (
    <figure>
      <img src={source} alt="The page, as the write was held" />
      {point && <span class="point" style={{ left: `${point.x * 100}%`, top: `${point.y * 100}%` }} />}
    </figure>
  );
}

function Request({ approval: { method, url, fields } }: { approval: ShownApproval }): JSX.Element {
  return (
    <div class="request" tabIndex={0}>
      <p class="address">
        <b>{method === 'WS' ? 'WebSocket' : method}</b> {url}
        {fields.length > 0 && <small> · {fields.length === 1 ? '1 field' : `${fields.length} fields`}</small>}
      </p>
      {method === 'WS' && (
        <p>
          What this connection carries cannot be checked. If you allow it, the agent can change whatever the application
          lets it, and you will not be asked again.
        </p>
      )}
      <dl>
        {fields.map(([name, value], index) => (
          <div key={index}>
            <dt dir="auto">{name}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function ApprovalCard({
  connection,
  approval,
}: {
  connection: Connection;
  approval: ShownApproval;
}): JSX.Element {
  const { id, from, job, action, method, url, kind, picture } = approval;
  const more = connection.model.approvals.length - 1;
  const field = useRef<HTMLInputElement>(null);
  const [isNew, setNew] = useState(true);
  useEffect(() => void setTimeout(() => setNew(false), UNREAD_MS), []);
  const answer = (choice: 'once' | 'always' | 'run' | 'deny'): void =>
    connection.send({ type: 'approve', id, choice, reason: field.current?.value ?? '' });
  const allow = (choice: 'once' | 'always' | 'run', label: string): JSX.Element => (
    <button type="button" class={choice === 'once' ? 'primary' : ''} disabled={isNew} onClick={() => answer(choice)}>
      {label}
    </button>
  );
  return (
    <section class="approval" aria-label="Approval">
      <div class="lead" role="alert">
        <h2>
          {job ? `${from}’s job ${job.name}` : from} wants to {method === 'WS' ? 'connect to' : 'send this to'}{' '}
          <b>{URL.parse(url)?.host}</b>
        </h2>
        <p dir="auto">{action}</p>
        {more > 0 && <small>{more} more waiting</small>}
      </div>
      {picture && <Picture picture={picture} />}
      <Request approval={approval} />
      <form class="reply" onSubmit={(event) => (event.preventDefault(), answer('deny'))}>
        <input ref={field} aria-label="Your reason" placeholder="Reason, if you deny it" maxLength={2000} dir="auto" />
        <button>Deny</button>
        {allow('always', 'Always allow')}
        {job && job.rows > 1 && allow('run', `Allow all ${job.rows} rows`)}
        {allow('once', method === 'WS' ? 'Allow in this tab' : 'Allow once')}
      </form>
      <small class="kind">
        Always allow adds this line to harmless in your config. Such requests are then sent unasked: <span>{kind}</span>
      </small>
    </section>
  );
}

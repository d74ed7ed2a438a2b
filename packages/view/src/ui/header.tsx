/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { State } from '../wire/to-viewer.ts';
import type { Connection } from './connection.ts';

function statusOf({ open, control, held, tabs }: State): string {
  const waiting = held > 0 ? `${held} ${held === 1 ? 'action waits' : 'actions wait'} for you` : 'agents are held';
  if (control === 'you') return `You are in control: ${waiting}`;
  if (control === 'other') return 'Another viewer is in control';
  if (!open) return 'Closed';
  return tabs.some(({ drivers }) => drivers.length > 0) ? 'Agents can act' : 'No agent is here';
}

export function Header({ connection }: { connection: Connection }): JSX.Element {
  const { state, lost } = connection.model;
  const isLive = state?.open === true && !lost;
  const isYours = state?.control === 'you';
  return (
    <header>
      <h1>szkrabok</h1>
      {state && (
        <nav class="profiles" aria-label="Profiles">
          {[{ name: state.profile, waits: false }, ...state.others]
            .sort((a, b) => a.name.localeCompare(b.name))
            .map(({ name, waits }) => (
              <button
                key={name}
                aria-current={name === state.profile}
                onClick={() => name === state.profile || connection.switchTo(name)}
              >
                {waits && <i class="dot waits" role="img" aria-label="Waits for an answer" />}
                {name}
              </button>
            ))}
        </nav>
      )}
      <p class="status" role="status">
        <i class={`dot ${!isLive ? 'off' : state.control === 'agents' ? '' : 'waits'}`} />
        {lost && state?.open !== false ? 'Not connected' : state ? statusOf(state) : 'Connecting'}
        {isLive && state.viewers > 1 && ` · ${state.viewers} viewers`}
      </p>
      <button
        disabled={!isLive}
        aria-pressed={isLive && state.following}
        onClick={() => connection.send({ type: 'follow', on: !state?.following })}
      >
        Follow the agent
      </button>
      <button
        class="primary control"
        disabled={!isLive}
        onClick={() => connection.send({ type: isYours ? 'handBack' : 'takeOver' })}
      >
        {isYours && isLive ? 'Hand back' : 'Take over'}
      </button>
    </header>
  );
}

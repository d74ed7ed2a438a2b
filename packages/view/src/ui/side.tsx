/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { FeedEntry } from '../wire/to-viewer.ts';
import type { Connection } from './connection.ts';
import { Icon } from './icons.tsx';
import { Progress, size } from './progress.tsx';

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });
const calendar = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', dateStyle: 'medium' });

const moment = (time: number): string =>
  (new Date(time).toDateString() === new Date().toDateString() ? clock : calendar).format(time);

const duration = (ms: number): string => (ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`);

const Entry = ({ entry: { text, failure, detail, from, time, ms } }: { entry: FeedEntry }): JSX.Element => (
  <li class={failure ? 'failed' : ''}>
    <p dir="auto">{text}</p>
    {failure && <p class="why">{failure}</p>}
    {detail && (
      <p class="muted" dir="auto">
        {detail}
      </p>
    )}
    <small>{[from, moment(time), ms !== undefined && duration(ms)].filter(Boolean).join(' · ')}</small>
  </li>
);

/** What agents have done, newest first, and the downloads. */
export function Side({ connection }: { connection: Connection }): JSX.Element {
  const { feed, state } = connection.model;
  const { downloads = [], downloading = [] } = state ?? {};
  return (
    <aside>
      <section class="feed" aria-label="Activity" tabIndex={0}>
        <h2>Activity</h2>
        {feed.length === 0 && <p class="muted">What agents do will be listed here.</p>}
        <ol>
          {feed.toReversed().map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </ol>
      </section>
      {downloads.length + downloading.length > 0 && (
        <section class="downloads" aria-label="Downloads">
          <h2>Downloads</h2>
          {downloading.map((each) => (
            <Progress {...each} />
          ))}
          {downloads.map(({ name, bytes }) => (
            <a key={name} href={connection.address('download', { name })} download={name}>
              <Icon name="download" />
              <span class="title">{name}</span>
              <small>{size(bytes)}</small>
            </a>
          ))}
        </section>
      )}
    </aside>
  );
}

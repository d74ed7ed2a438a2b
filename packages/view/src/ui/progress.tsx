/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { RunningDownload } from '../wire/to-viewer.ts';

export const size = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** A file on its way. */
export const Progress = ({ name, bytes, total }: RunningDownload): JSX.Element => (
  <div class="progress">
    <span class="title">{name}</span>
    <small>{total > 0 ? `${size(bytes)} of ${size(total)}` : size(bytes)}</small>
    <progress aria-label={name} {...(total > 0 && { value: bytes, max: total })} />
  </div>
);

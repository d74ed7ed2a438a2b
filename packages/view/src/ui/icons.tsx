/** @jsxImportSource preact */
import type { JSX } from 'preact';

const PATHS = {
  back: 'M11 4 6 9l5 5',
  forward: 'm7 4 5 5-5 5',
  reload: 'M14.5 9A5.5 5.5 0 1 1 12.9 5.1L14.5 6.5M14.5 3v3.5H11',
  add: 'M9 4v10M4 9h10',
  close: 'm5.5 5.5 7 7m0-7-7 7',
  download: 'M9 3v8M5.5 8 9 11.5 12.5 8M4 14.5h10',
  enlarge: 'M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3m3.600 8.600L15 15M6 8h4M8 6v4',
  shrink: 'M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3m3.600 8.600L15 15M6 8h4',
  keyboard: 'M2.5 5h13v8h-13zM6 10.5h6M5.5 7.5h.1m3.400 0h.1m3.400 0h.1',
};

export const Icon = ({ name }: { name: keyof typeof PATHS }): JSX.Element => (
  <svg viewBox="0 0 18 18" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface Properties {
  name: keyof typeof PATHS;
  label: string;
  onClick(): void;
  disabled?: boolean;
}

export const IconButton = ({ name, label, ...rest }: Properties): JSX.Element => (
  <button type="button" class={`icon ${name}`} aria-label={label} title={label} {...rest}>
    <Icon name={name} />
  </button>
);

/** What the server sends to a viewer as JSON. A binary message is a frame: see `FRAME_HEADER`. */
import type { ShownPrompt } from '@szkrabok/prompts';

/** A frame starts with the page's width and height in CSS pixels, as two 32-bit floats. A JPEG follows. */
export const FRAME_HEADER = 8;

export interface ShownTab {
  id: string;
  title: string;
  url: string;
  /** The names of the clients that have this as their current tab. */
  drivers: string[];
  /** The tab has an unanswered question or prompt. */
  waits: boolean;
  loading: boolean;
  crashed: boolean;
}

export interface ShownQuestion {
  id: number;
  text: string;
  from: string;
  tab?: string;
}

/** A write that waits for the person. */
export interface ShownApproval {
  id: number;
  from: string;
  job?: { name: string; rows: number };
  action: string;
  /** `WS` for a WebSocket. */
  method: string;
  url: string;
  fields: [name: string, value: string][];
  /** The line for `harmless`. */
  kind: string;
  /** The page as the write was held: a JPEG in a `data:` address, and the action's point as fractions of its size. */
  picture?: { source: string; point?: { x: number; y: number } };
}

export interface Download {
  name: string;
  bytes: number;
}

export interface RunningDownload extends Download {
  /** 0 if the site has not said. */
  total: number;
}

export interface OtherProfile {
  name: string;
  /** A question or a write waits for the person there. */
  waits: boolean;
}

/** In the page's CSS pixels, from the top left corner of its screen. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What is the same for every viewer of a profile. */
export interface ProfileState {
  profile: string;
  /** The other profiles that are open. */
  others: OtherProfile[];
  open: boolean;
  tabs: ShownTab[];
  questions: ShownQuestion[];
  downloads: Download[];
  downloading: RunningDownload[];
  viewers: number;
  /** How many calls wait for the person to hand back. */
  held: number;
}

export interface State extends ProfileState {
  canOpen: boolean;
  shown?: string;
  following: boolean;
  control: 'agents' | 'you' | 'other';
  prompt?: ShownPrompt;
}

export interface FeedEntry {
  /** A later entry with the same id replaces this one. */
  id: number | string;
  from: string;
  text: string;
  failure?: string;
  detail?: string;
  time: number;
  ms?: number;
  tab?: string;
  point?: { x: number; y: number };
}

export interface Choice {
  label: string;
  group?: string;
  disabled: boolean;
  /** The index in the select's options. */
  index: number;
}

/** Something that the browser draws outside the page, and so outside the picture. */
export type Picker =
  | { kind: 'list'; label: string; choices: Choice[]; value: string }
  | { kind: 'value'; label: string; type: string; value: string; min: string; max: string }
  | { kind: 'files'; multiple: boolean };

export type ShownPicker = Picker & { id: number };

export type ToViewer =
  | { type: 'state'; state: State }
  /** `isWhole`: the entries replace the viewer's feed. Otherwise they are added to it. */
  | { type: 'feed'; entries: FeedEntry[]; isWhole: boolean }
  | { type: 'approvals'; approvals: ShownApproval[] }
  | { type: 'picker'; picker?: ShownPicker }
  | { type: 'focus'; box: Box }
  | { type: 'cursor'; cursor: string }
  | { type: 'copied'; text: string }
  | { type: 'problem'; text: string };

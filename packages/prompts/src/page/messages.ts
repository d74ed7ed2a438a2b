/**
 * What passes between the wrappers in a page's own world, the relay beside them, and the driver. Nothing that the wrappers
 * send is trusted, so a page that forges their messages gains no more than by making the wrapped call.
 */

export type Question =
  | { kind: 'permission'; names: string[]; sysex?: boolean }
  | { kind: 'clipboard-read' | 'clipboard-write' | 'passkey-get' | 'passkey-create' | 'screen' | 'device' | 'folder' }
  | { kind: 'open'; multiple: boolean }
  | { kind: 'save'; name: string }
  /** `markup` is given when the tab itself no longer shows, or never showed, what is to be printed. */
  | { kind: 'print'; markup?: string };

/** The relay answers this itself, by writing to the clipboard. `content` is keyed by media type. */
export interface Copy {
  kind: 'copy';
  content: Record<string, Blob | string>;
}

export type Answer =
  /** Make the browser's own call. */
  | { kind: 'pass' }
  | { kind: 'refuse' }
  /** What the call would have done has been done. */
  | { kind: 'done' }
  | { kind: 'text'; text: string }
  | { kind: 'files'; bucket: string; names: string[] };

export type FromPage<Asked = Question | Copy> =
  | { type: 'ask'; id: number; question: Asked }
  /** The page no longer waits for that answer. */
  | { type: 'over'; id: number };

export type FromRelay =
  | FromPage<unknown>
  | { type: 'input' | 'copying' }
  /** Without `text`, the copy failed. With `isDescribed`, what was copied is no text, and `text` names its types. */
  | { type: 'copied'; text?: string; isDescribed?: boolean }
  | { type: 'wrote'; bucket: string; name: string; base64: string };

export type ToPage = { type: 'answer'; id: number; answer: Answer } | { type: 'hello' } | { type: 'on' | 'off' };

export interface Buckets {
  open(name: string, options?: { expires: number }): Promise<{ getDirectory(): Promise<FileSystemDirectoryHandle> }>;
}

export const bucketsOf = (): Buckets => (navigator as unknown as { storageBuckets: Buckets }).storageBuckets;

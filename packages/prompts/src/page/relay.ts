/** Runs in an isolated world beside the wrappers. It carries their messages, and does the work that the page must not tamper with. */
import { copyForPage, onCopy } from './copies.ts';
import { post, receive } from './line.ts';
import { bucketsOf, type FromPage, type FromRelay, type ToPage } from './messages.ts';

declare const FileSystemObserver: new (
  listener: (records: { type: string; changedHandle: FileSystemHandle | null }[]) => void,
) => { observe(handle: FileSystemHandle, options: { recursive: boolean }): Promise<void> };

const COPIES_KEPT_MS = 24 * 60 * 60 * 1000;
const observers: unknown[] = [];
let channel = '';
let report: (message: FromRelay) => void = () => undefined;

const onInput = (event: Event): void => void (event.isTrusted && report({ type: 'input' }));
const onCopyEvent = (event: ClipboardEvent): void => onCopy(event, report);
const onCheck = (event: Event): void => event.preventDefault();

/** Adds the input listeners, which document.open() drops. Returns whether they were still there. */
function listen(): boolean {
  const was = !dispatchEvent(new Event(channel, { cancelable: true }));
  addEventListener(channel, onCheck);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, onInput, true);
  for (const type of ['copy', 'cut'] as const) addEventListener(type, onCopyEvent, true);
  return was;
}

async function onPageMessage(message: FromPage): Promise<void> {
  const id = Number(message.id);
  if (message.type !== 'ask') return report({ type: 'over', id });
  if (message.question.kind !== 'copy') return report({ type: 'ask', id, question: message.question });
  toPage({ type: 'answer', id, answer: { kind: (await copyForPage(message.question, report)) ? 'done' : 'pass' } });
}

export function start(name: string, binding: string): void {
  const send = (globalThis as unknown as Record<string, (payload: string) => void>)[binding];
  channel = name;
  report = (message) => send?.(JSON.stringify(message));
  receive(`${channel}-up`, onPageMessage);
  listen();
  new MutationObserver(listen).observe(document, { childList: true });
  toPage({ type: 'hello' });
}

export function toPage(message: ToPage): void {
  post(`${channel}-down`, message);
}

export interface Standing {
  origin: string;
  /** What the browser would say to each permission without a prompt. */
  states: string[];
  hasGesture: boolean;
  inOtherOrigin: boolean;
}

export async function standing(names: string[], sysex: boolean): Promise<Standing> {
  const asked = names.map((name) => navigator.permissions.query({ name, sysex } as PermissionDescriptor));
  return {
    origin,
    hasGesture: navigator.userActivation.isActive,
    inOtherOrigin: [...location.ancestorOrigins].some((each) => each !== origin),
    states: (await Promise.all(asked)).map(({ state }) => state),
  };
}

/** Whether a key would have come to this document, and not to a frame, a plugin or the list of a select. */
export function expectsKeys(): boolean {
  const passesOn = document.activeElement?.matches('iframe, frame, embed, object, :open:not(details, dialog)');
  const isOpaque = document.activeElement?.localName.includes('-') ?? false;
  return listen() && document.hasFocus() && !passesOn && !isOpaque && document.contentType !== 'application/pdf';
}

const rootOf = async (bucket: string): Promise<FileSystemDirectoryHandle> =>
  (await bucketsOf().open(bucket, { expires: Date.now() + COPIES_KEPT_MS })).getDirectory();

/** Without `base64`, the path is a folder's. */
export async function store(bucket: string, path: string[], base64?: string): Promise<void> {
  let folder = await rootOf(bucket);
  for (const name of base64 === undefined ? path : path.slice(0, -1))
    folder = await folder.getDirectoryHandle(name, { create: true });
  if (base64 === undefined) return;
  const file = await (await folder.getFileHandle(path.at(-1) ?? '', { create: true })).createWritable();
  const binary = atob(base64);
  await file.write(new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index)));
  await file.close();
}

/** Reports each file that the page writes in the bucket from now on. */
export async function reportWrites(bucket: string): Promise<void> {
  const send = async (handle: FileSystemFileHandle): Promise<void> => {
    const reader = new FileReader();
    reader.onload = () =>
      report({ type: 'wrote', bucket, name: handle.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.readAsDataURL(await handle.getFile());
  };
  const observer = new FileSystemObserver((records) => {
    for (const { type, changedHandle } of records)
      if (type === 'modified' && changedHandle?.kind === 'file') void send(changedHandle as FileSystemFileHandle);
  });
  observers.push(observer);
  await observer.observe(await rootOf(bucket), { recursive: true });
}

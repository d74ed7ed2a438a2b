/** What a site has stored, read and written in an empty page of its origin. */
import { type Database, MOST_BLOB_MEBIBYTES, readDatabases, writeDatabases } from './databases.ts';
import { fromBase64 } from './stored-value.ts';

export interface SiteData {
  localStorage: { name: string; value: string }[];
  indexedDB: Database[];
  /** Descriptions, for the user, of the site's data that was not read. */
  leftOut: string[];
}

interface StoredFile {
  path: string;
  type: 'file' | 'directory';
  base64?: string;
}

const WORDS: Record<string, string> = {
  CryptoKey: 'a non-extractable CryptoKey',
  Blob: `Blobs, which add up to over ${MOST_BLOB_MEBIBYTES} MiB`,
};

/** Only a secure origin has a private file system. */
const rootFolder = (): Promise<FileSystemDirectoryHandle> | undefined => navigator.storage?.getDirectory();

export const origin = (): string => location.origin;

/** IndexedDB is passed over if it takes more than `mostBytes` on disk. */
export async function read(mostBytes: number | null): Promise<SiteData> {
  const kinds = new Set<string>();
  const { usageDetails } = ((mostBytes && (await navigator.storage?.estimate())) || {}) as {
    usageDetails?: { indexedDB?: number };
  };
  const databases = (usageDetails?.indexedDB ?? 0) > (mostBytes ?? 0) ? [] : await readDatabases(kinds);
  const hasFiles = (await (await rootFolder())?.keys().next())?.done === false;
  const names = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
  return {
    localStorage: names.map((name) => ({ name, value: localStorage.getItem(name) ?? '' })),
    indexedDB: databases,
    leftOut: [
      ...[...kinds].map((kind) => `IndexedDB records with ${WORDS[kind] ?? `a ${kind}`}`),
      ...(hasFiles ? ['files in its origin private file system (OPFS)'] : []),
    ],
  };
}

async function writeFile({ path, type, base64 = '' }: StoredFile): Promise<void> {
  const names = path.split('/');
  const file = type === 'file' ? names.pop() : undefined;
  let folder = await rootFolder();
  if (!folder) throw new Error('Only a secure origin can keep files.');
  for (const name of names) folder = await folder.getDirectoryHandle(name, { create: true });
  if (file === undefined) return;
  const writer = await (await folder.getFileHandle(file, { create: true })).createWritable();
  await writer.write(fromBase64(base64));
  await writer.close();
}

/** Keeps existing files that `opfs` does not name. Returns messages for the user about what could not be written. */
export async function write({
  indexedDB,
  opfs = [],
}: {
  indexedDB: Database[];
  opfs?: StoredFile[];
}): Promise<string[]> {
  for (const file of opfs) await writeFile(file);
  return writeDatabases(indexedDB);
}

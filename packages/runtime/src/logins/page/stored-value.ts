/**
 * IndexedDB values in the JSON of Playwright's `storageState`. Playwright writes a Blob or a CryptoKey as an empty object.
 * Here that object has one more key, which Playwright passes over: `blob`, `key`, `view` or `leftOut`.
 */
type Kind = 'a' | 'o' | 'm' | 's';

interface Encoded extends Partial<Record<Kind, unknown[]>> {
  id?: number;
  ref?: number;
  v?: string;
  d?: string;
  u?: string;
  bi?: string;
  e?: { n: string; m: string; s?: string };
  r?: { p: string; f: string };
  ta?: { b: string; k: keyof typeof TYPED_ARRAYS };
  ab?: { b: string };
  blob?: { base64: string; type: string; name?: string; lastModified?: number };
  key?: { jwk: JsonWebKey; algorithm: unknown; usages: KeyUsage[] };
  view?: string;
  /** The kind of the original value, if it could not be exported. */
  leftOut?: string;
}

const TYPED_ARRAYS = {
  i8: Int8Array,
  ui8: Uint8Array,
  ui8c: Uint8ClampedArray,
  i16: Int16Array,
  ui16: Uint16Array,
  i32: Int32Array,
  ui32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
  bi64: BigInt64Array,
  bui64: BigUint64Array,
};
const CHUNK = 8192;

function toBase64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

export const fromBase64 = (text: string): ArrayBuffer =>
  Uint8Array.from(atob(text), (character) => character.charCodeAt(0)).buffer;

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

const isScalar = (value: unknown): boolean =>
  ['string', 'boolean'].includes(typeof value) || (Number.isFinite(value) && !Object.is(value, -0));

/** Whether JSON holds the value as it is. */
export function isJson(value: unknown, seen = new Set<unknown>()): boolean {
  if (value === null || isScalar(value)) return true;
  if (seen.has(value) || !(Array.isArray(value) || isPlainObject(value))) return false;
  seen.add(value);
  return (Array.isArray(value) ? Array.from(value) : Object.values(value)).every((each) => isJson(each, seen));
}

/** The values that a Map, Set, array or plain object holds, and nothing for any other. */
export function partsOf(value: unknown): [key: unknown, part: unknown][] | undefined {
  if (value instanceof Map) return [...value];
  if (value instanceof Set || Array.isArray(value)) return [...[...value].entries()];
  return isPlainObject(value) ? Object.entries(value) : undefined;
}

function encodeSimple(value: unknown): Encoded | undefined {
  if (typeof value === 'bigint') return { bi: String(value) };
  if (typeof value !== 'object' || value === null) return { v: Object.is(value, -0) ? '-0' : String(value) };
  if (value instanceof Date) return { d: value.toJSON() ?? 'invalid' };
  if (value instanceof RegExp) return { r: { p: value.source, f: value.flags } };
  if (value instanceof Error) return { e: { n: value.name, m: value.message, s: value.stack } };
  if (value instanceof ArrayBuffer) return { ab: { b: toBase64(new DataView(value)) } };
  const [k] = Object.entries(TYPED_ARRAYS).find(([, type]) => value instanceof type) ?? [];
  return k ? { ta: { b: toBase64(value as ArrayBufferView), k: k as keyof typeof TYPED_ARRAYS } } : undefined;
}

const typeOf = (value: unknown): string => Object.prototype.toString.call(value).slice('[object '.length, -1);

/** Whether Playwright's own format cannot represent the value. */
export const isOpaque = (value: unknown): boolean => !isScalar(value) && !partsOf(value) && !encodeSimple(value);

/** Whether the value cannot be exported, such as a non-extractable CryptoKey. */
export const cannotLeave = (value: unknown, blobsFit: boolean): boolean =>
  isOpaque(value) &&
  !(value instanceof Blob && blobsFit) &&
  !(typeOf(value) === 'CryptoKey' && (value as CryptoKey).extractable) &&
  !(value instanceof DataView);

async function encodeOpaque(value: unknown, blobsFit: boolean): Promise<Encoded> {
  if (cannotLeave(value, blobsFit)) return { leftOut: value instanceof Blob ? 'Blob' : typeOf(value) };
  if (value instanceof DataView) return { view: toBase64(value) };
  if (value instanceof Blob) {
    const { type, name, lastModified } = value as File;
    return { blob: { base64: toBase64(new DataView(await value.arrayBuffer())), type, name, lastModified } };
  }
  const key = value as CryptoKey;
  const { name, hash, namedCurve, length } = key.algorithm as Partial<HmacKeyAlgorithm & EcKeyAlgorithm>;
  const jwk = await crypto.subtle.exportKey('jwk', key);
  return { key: { jwk, algorithm: { name, hash, namedCurve, length }, usages: key.usages } };
}

export interface Encoding {
  blobsFit: boolean;
  /** Collects the kinds of value that cannot be exported. */
  leftOut: Set<string>;
}

/** In the form that every supported version of Playwright reads. */
export async function encode(value: unknown, encoding: Encoding, ids = new Map<unknown, number>()): Promise<unknown> {
  if (isScalar(value)) return value;
  const simple = encodeSimple(value);
  if (simple) return simple;
  if (ids.has(value)) return { ref: ids.get(value) };
  const id = ids.set(value, ids.size + 1).size;
  const parts = partsOf(value);
  if (!parts) {
    // A File that points at the disk cannot be read once the file there has changed.
    const opaque = await encodeOpaque(value, encoding.blobsFit).catch((): Encoded => ({
      leftOut: `unreadable ${typeOf(value)}`,
    }));
    if (opaque.leftOut) encoding.leftOut.add(opaque.leftOut);
    return { o: [], id, ...opaque };
  }
  const kind: Kind = value instanceof Map ? 'm' : value instanceof Set ? 's' : Array.isArray(value) ? 'a' : 'o';
  const items: unknown[] = [];
  for (const [key, part] of parts) {
    const k = kind === 'm' ? await encode(key, encoding, ids) : key;
    const v = await encode(part, encoding, ids);
    items.push(kind === 'a' || kind === 's' ? v : { k, v });
  }
  return { [kind]: items, id };
}

const CONSTANTS: Record<string, unknown> = { null: null, NaN, Infinity, '-Infinity': -Infinity, '-0': -0 };

function decodeLeaf({ v, d, u, bi, e, r, ta, ab, blob, key, view }: Encoded): unknown {
  if (d !== undefined) return new Date(d);
  if (bi !== undefined) return BigInt(bi);
  if (e) return Object.assign(new Error(e.m), { name: e.n, stack: e.s });
  if (r) return new RegExp(r.p, r.f);
  if (ta) return new TYPED_ARRAYS[ta.k](fromBase64(ta.b));
  if (ab) return fromBase64(ab.b);
  if (view !== undefined) return new DataView(fromBase64(view));
  if (key) return crypto.subtle.importKey('jwk', key.jwk, key.algorithm as Algorithm, true, key.usages);
  if (!blob) return u ?? CONSTANTS[v ?? ''];
  const content = [fromBase64(blob.base64)];
  return blob.name === undefined ? new Blob(content, blob) : new File(content, blob.name, blob);
}

export interface Decoding {
  /** The containers so far, by id. */
  made: Map<number, unknown>;
  isPartial: boolean;
}

/** Newer versions of Playwright write a container as a list that starts with its kind, and count the ids themselves. */
function withKeys([kind, ...items]: unknown[], id: number): Encoded {
  const pairs = items.flatMap((k, index) => (index % 2 === 0 ? [{ k, v: items[index + 1] }] : []));
  return { [kind as Kind]: kind === 'a' || kind === 's' ? items : pairs, id };
}

export async function decode(given: unknown, decoding: Decoding): Promise<unknown> {
  if (typeof given !== 'object' || given === null) return given;
  const { made } = decoding;
  const encoded = Array.isArray(given) ? withKeys(given, made.size + 1) : (given as Encoded);
  const { id = 0, ref, a, o, m, s, blob, key, view, leftOut } = encoded;
  if (ref !== undefined) return made.get(ref);
  decoding.isPartial ||= leftOut !== undefined;
  const items = a ?? o ?? m ?? s;
  if (!items) return decodeLeaf(encoded);
  const value =
    blob || key || view !== undefined ? await decodeLeaf(encoded) : a ? [] : m ? new Map() : s ? new Set() : {};
  made.set(id, value);
  for (const item of items) {
    const { k, v } = (a || s ? { v: item } : item) as { k?: unknown; v: unknown };
    const [name, part] = [await decode(k, decoding), await decode(v, decoding)];
    if (Array.isArray(value)) value.push(part);
    else if (value instanceof Set) value.add(part);
    else if (value instanceof Map) value.set(name, part);
    else
      Object.defineProperty(value, String(name), { value: part, enumerable: true, writable: true, configurable: true });
  }
  return value;
}

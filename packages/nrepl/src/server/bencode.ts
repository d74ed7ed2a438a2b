export type Bencode = string | number | Bencode[] | Message;
export interface Message {
  [key: string]: Bencode | undefined;
}

export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
const MAX_DEPTH = 32;
const MAX_ITEMS = 100_000;
const MAX_DIGITS = 20;

export class BencodeError extends Error {}

function spell(value: Bencode): string {
  if (typeof value === 'string') return `${Buffer.byteLength(value)}:${value}`;
  if (typeof value === 'number') return `i${Math.trunc(value)}e`;
  if (Array.isArray(value)) return `l${value.map(spell).join('')}e`;
  const entries = Object.entries(value).sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  return `d${entries.map(([key, item]) => (item === undefined ? '' : spell(key) + spell(item))).join('')}e`;
}

export function encode(message: Message): Buffer {
  return Buffer.from(spell(message));
}

/** A parser that pauses whenever it has used up its input. */
type Parse<T> = Generator<undefined, T>;

/** Reads nREPL messages, which are dictionaries, from a stream that may be cut anywhere. */
export class Decoder {
  #chunk: Buffer = Buffer.alloc(0);
  #offset = 0;
  #bytes = 0;
  #items = 0;
  #parser = this.#message();

  /** Gives the messages that this chunk completes, and throws at the first byte that cannot be part of one. */
  push(chunk: Buffer): Message[] {
    [this.#chunk, this.#offset] = [chunk, 0];
    const messages: Message[] = [];
    for (let parsed = this.#parser.next(); parsed.done; parsed = this.#parser.next()) {
      messages.push(parsed.value);
      this.#parser = this.#message();
    }
    return messages;
  }

  *#message(): Parse<Message> {
    [this.#bytes, this.#items] = [0, 0];
    if ((yield* this.#character()) !== 'd') throw new BencodeError('a message must be a bencode dictionary');
    return (yield* this.#value('d', 0)) as Message;
  }

  *#value(first: string, depth: number): Parse<Bencode> {
    if (++this.#items > MAX_ITEMS) throw new BencodeError(`a message has more than ${MAX_ITEMS} items`);
    if (first === 'i') return yield* this.#number(yield* this.#character(), 'e');
    if (first !== 'l' && first !== 'd') return yield* this.#text(yield* this.#number(first, ':'));
    if (depth >= MAX_DEPTH) throw new BencodeError(`a message is nested more than ${MAX_DEPTH} deep`);
    const items: Bencode[] = [];
    for (let next = yield* this.#character(); next !== 'e'; next = yield* this.#character()) {
      if (first === 'd' && items.length % 2 === 0 && !/\d/.test(next)) throw new BencodeError('a key must be a string');
      items.push(yield* this.#value(next, depth + 1));
    }
    if (first === 'l') return items;
    if (items.length % 2 === 1) throw new BencodeError('a key has no value');
    return Object.fromEntries(items.flatMap((item, index) => (index % 2 === 0 ? [[item, items[index + 1]]] : [])));
  }

  *#number(first: string, end: 'e' | ':'): Parse<number> {
    const shape = end === 'e' ? /^-?\d*$/ : /^\d*$/;
    let digits = '';
    for (let next = first; next !== end || !/\d/.test(digits); next = yield* this.#character()) {
      digits += next;
      if (!shape.test(digits) || digits.length > MAX_DIGITS) throw new BencodeError('a number is malformed');
    }
    return Number(digits);
  }

  *#text(length: number): Parse<string> {
    this.#count(length);
    const pieces: Buffer[] = [];
    for (let missing = length; missing > 0;) {
      while (this.#offset === this.#chunk.length) yield;
      const piece = this.#chunk.subarray(this.#offset, this.#offset + missing);
      pieces.push(piece);
      this.#offset += piece.length;
      missing -= piece.length;
    }
    return Buffer.concat(pieces).toString();
  }

  *#character(): Parse<string> {
    while (this.#offset === this.#chunk.length) yield;
    this.#count(1);
    return String.fromCharCode(this.#chunk.readUInt8(this.#offset++));
  }

  #count(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > MAX_MESSAGE_BYTES) throw new BencodeError('a message is larger than 16 MiB');
  }
}

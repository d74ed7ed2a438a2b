import { isDeepStrictEqual } from 'node:util';
import { parseJson, type Json } from '../format/json.ts';
import { decodeText } from '../format/text.ts';
import { assemble, type Assembly, type Source } from './assemble.ts';
import { readBytes } from './files.ts';
import { emptyState, refuseNewer } from './schema.ts';

/** One pass over the state's files, each read once. */
export class Reading {
  private readonly files = new Map<string, { bytes: Buffer | undefined; content: Json | undefined }>();

  constructor(private readonly root: string) {}

  readonly source: Source = (file) => {
    if (!this.files.has(file)) {
      const bytes = readBytes(file);
      this.files.set(file, { bytes, content: bytes && parseJson(decodeText(bytes, file), file) });
    }
    return this.files.get(file)?.content;
  };

  /** The document as it is, or as it would be with `changed` written. */
  assemble(changed = new Map<string, Json>()): Assembly {
    const source: Source = (file) => (changed.has(file) ? changed.get(file) : this.source(file));
    const content = source(this.root);
    refuseNewer(content, this.root);
    return assemble(this.root, content === undefined ? (emptyState() as Json) : content, source);
  }

  /** Whether the files read belong together: there is only one, or none has changed since. */
  isConsistent(): boolean {
    if (this.files.size === 1) return true;
    return [...this.files].every(([file, { bytes }]) => isDeepStrictEqual(bytes, readBytes(file)));
  }
}

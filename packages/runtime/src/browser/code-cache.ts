import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import { dataFolder, makePrivateFolder } from '../profile/paths.ts';

const SEAL_BYTES = 32;

/** V8 caches only functions that have run, and later discards unused bytecode. This is after a launch, but before that. */
const SAVE_AFTER_MS = 10_000;

interface Compiled {
  source: string;
  code: Buffer;
}

/** Wraps a module's source in a function. Non-ASCII is escaped, as one such character doubles the string that V8 keeps. */
function sourceOf(file: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const body = readFileSync(file, 'latin1').replace(/[\x80-\xff]+/g, (bytes) =>
    Buffer.from(bytes, 'latin1').toString().replace(/[^]/g, escape),
  );
  return `(function (exports, require, module, __filename, __dirname) {${body}\n})`;
}

/** A checksum for the cache, because V8 would run stale or damaged bytecode. */
function sealOf(file: string, { source, code }: Compiled): Buffer {
  const { size, mtimeMs } = statSync(file);
  return createHash('sha256').update(`${file} ${size} ${mtimeMs} ${source.length}`).update(code).digest();
}

const sourcePath = (file: string): string => join(dataFolder(), 'compiled', basename(file));
const codePath = (file: string): string => `${sourcePath(file)}.${cachedDataVersionTag()}`;

function readCompiled(file: string): Compiled | undefined {
  try {
    const sealed = readFileSync(codePath(file));
    const compiled = { source: readFileSync(sourcePath(file), 'utf8'), code: sealed.subarray(SEAL_BYTES) };
    return sealOf(file, compiled).equals(sealed.subarray(0, SEAL_BYTES)) ? compiled : undefined;
  } catch {
    // Nothing has been saved yet.
    return undefined;
  }
}

const unsaved = new Set<() => void>();

/** Writes the pending bytecode caches now. */
export const saveCompiled = (): void => unsaved.forEach((save) => save());

function saveSoon(file: string, source: string, script: Script): void {
  function save(): void {
    unsaved.delete(save);
    process.off('exit', save);
    clearTimeout(timer);
    try {
      const code = script.createCachedData();
      makePrivateFolder(dirname(sourcePath(file)));
      writeFileSync(sourcePath(file), source, { mode: 0o600 });
      writeFileSync(codePath(file), Buffer.concat([sealOf(file, { source, code }), code]), { mode: 0o600 });
    } catch {
      // Without the cache, the next start is only slower.
    }
  }
  const timer = setTimeout(save, SAVE_AFTER_MS).unref();
  unsaved.add(save);
  process.once('exit', save);
}

function compile(file: string): Script {
  const { source = sourceOf(file), code } = readCompiled(file) ?? {};
  const script = new Script(source, { filename: file, cachedData: code });
  if (!code || script.cachedDataRejected) saveSoon(file, source, script);
  return script;
}

/** Loads a CommonJS file into require's cache, from the bytecode that an earlier process saved. Node 20 has no such cache. */
export function preloadCompiled(file: string): void {
  const require = createRequire(file);
  if (require.cache[file]) return;
  const module = new Module(file);
  compile(file).runInThisContext().call(module.exports, module.exports, require, module, file, dirname(file));
  require.cache[file] = Object.assign(module, { filename: file, loaded: true });
}

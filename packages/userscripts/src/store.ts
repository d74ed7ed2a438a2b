import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { renameFileSync, replaceFileSync, SzkrabokError } from '@szkrabok/driver';
import type { Language } from './declaration.ts';
import { userscriptsFolder } from './folder.ts';
import { fileNameFor, languageOf } from './names.ts';
import { declarationOf, disabledMarker, loadUserscript, readSource, type Userscript } from './userscript.ts';

interface Overwrite {
  force?: boolean;
}

export interface Saved {
  script: Userscript;
  change: 'added' | 'replaced' | 'unchanged';
}

function guessLanguage(source: string): Language {
  return /^\s*\/\/\s*==UserScript==/im.test(source) && !/^\s*[{;#]/.test(source) ? 'js' : 'cljs';
}

/** A profile's userscripts. The files are the only state, so a person may edit, add and delete them freely. */
export class UserscriptStore {
  readonly folder: string;

  constructor(profileFolder: string) {
    this.folder = userscriptsFolder(profileFolder);
  }

  list(): Userscript[] {
    return this.#names().map((name) => loadUserscript(this.folder, name));
  }

  /** By its file's name, or by any name that would be saved as that file. */
  find(name: string): Userscript | undefined {
    const names = this.#names();
    if (names.includes(name)) return loadUserscript(this.folder, name);
    const language = languageOf(name);
    const spellings = (language ? [language] : (['cljs', 'js'] as const)).map((each) => fileNameFor(name, each));
    const found = this.list().filter(
      (script) =>
        spellings.includes(script.name) ||
        script.name.replace(/\.(cljs|(user\.)?js)$/i, '') === name ||
        script.title?.text === name,
    );
    if (found.length < 2) return found[0];
    throw new SzkrabokError(
      'bad_name',
      `"${name}" could be ${found.map((each) => each.name).join(' or ')}. Say which.`,
    );
  }

  get(name: string): Userscript {
    const script = this.find(name);
    if (script) return script;
    throw new SzkrabokError(
      'not_found',
      `Script not found: "${name}". There are: ${this.#names().join(', ') || 'none'}.`,
    );
  }

  /** Copies a file in. It is named by its header or manifest, or else as the file is. */
  add(file: string, options: Overwrite = {}): Saved {
    try {
      return this.save(readSource(file), { ...options, file });
    } catch (cause) {
      if (!(cause instanceof SzkrabokError)) throw cause;
      throw new SzkrabokError(cause.code, `${file}: ${cause.message}`, { cause });
    }
  }

  save(source: string, { force, file = '', enabled }: Overwrite & { file?: string; enabled?: boolean } = {}): Saved {
    const language = languageOf(file) ?? guessLanguage(source);
    const title = declarationOf(source, language).title?.text || basename(file);
    if (!title)
      throw new SzkrabokError(
        'bad_name',
        `It has no name. Give it ${language === 'js' ? '@name' : ':epupp/script-name'}.`,
      );
    const name = fileNameFor(title, language);
    const before = existsSync(join(this.folder, name)) ? loadUserscript(this.folder, name) : undefined;
    const change = !before ? 'added' : before.source === source ? 'unchanged' : 'replaced';
    const path = this.#prepare(name, { force: force || change === 'unchanged' });
    // Set the marker before writing the script, so that a disabled script never runs in between.
    if (enabled !== undefined || !before) this.#mark(path, enabled ?? true);
    if (change !== 'unchanged') replaceFileSync(path, source);
    return { script: loadUserscript(this.folder, name), change };
  }

  /** Renames the file, and the script in its own header or manifest. */
  move(from: string, to: string, options: Overwrite = {}): Userscript {
    const { name: old, file, language, source, title, enabled } = this.get(from);
    const name = fileNameFor(to, language);
    const path = this.#prepare(name, { force: options.force || name === old });
    this.#mark(path, enabled);
    renameFileSync(file, path);
    if (name !== old) this.#mark(file, true);
    if (title) replaceFileSync(path, source.slice(0, title.start) + name + source.slice(title.end));
    return loadUserscript(this.folder, name);
  }

  remove(name: string): Userscript {
    const script = this.get(name);
    rmSync(script.file);
    this.#mark(script.file, true);
    return script;
  }

  setEnabled(name: string, enabled: boolean): Userscript {
    const script = this.get(name);
    this.#mark(script.file, enabled);
    return { ...script, enabled };
  }

  #mark(file: string, enabled: boolean): void {
    if (enabled) rmSync(disabledMarker(file), { force: true });
    else writeFileSync(disabledMarker(file), '');
  }

  #prepare(name: string, { force }: Overwrite): string {
    const path = join(this.folder, name);
    if (!force && existsSync(path)) {
      throw new SzkrabokError(
        'exists',
        `${name} already exists. Replace it with --force, or :fs/force? true in ClojureScript.`,
      );
    }
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    return path;
  }

  #names(prefix = ''): string[] {
    const folder = join(this.folder, prefix);
    if (!existsSync(folder)) return [];
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .flatMap((entry) => (entry.isDirectory() ? this.#names(`${prefix}${entry.name}/`) : prefix + entry.name))
      .filter(languageOf)
      .sort();
  }
}

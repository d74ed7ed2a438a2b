/** A script of the page beside the source file that it was made from. Positions in the script are offsets into its text. */
import type { Original, SourceMap } from '@szkrabok/source-map';
import { type Node, parse } from 'acorn';
import { analyze, type Scope } from 'eslint-scope';
import type { CDPSession } from 'playwright-core';
import type { ParsedScript } from '../protocol.ts';

export interface Range {
  start: number;
  end: number;
}

/** A position at which the engine can run a logpoint. */
export interface Stop {
  offset: number;
  /** It is neither a call nor a return, but a statement may begin with one of those. */
  isStatement: boolean;
}

export const rangeOf = (node: object): Range => node as Node;

export function scopesOf(code: string, isModule: boolean): Scope {
  const sourceType = isModule ? 'module' : 'script';
  const tree = parse(code, { ecmaVersion: 'latest', sourceType, ranges: true, allowReturnOutsideFunction: true });
  return analyze(tree as Parameters<typeof analyze>[0], { ecmaVersion: 2025, sourceType, ignoreEval: true })
    .globalScope as Scope;
}

/** Parsing a bundle takes most of the time, and the next logpoint is usually in the same one. */
let last: { hash: string; top: WeakRef<Scope> } | undefined;

export class Script {
  /** The source's lines, if the map holds them. An inline script's are numbered as in its HTML. */
  readonly lines: string[];
  private readonly lineStarts: number[];
  private scopes: Scope | undefined;

  constructor(
    private readonly cdp: CDPSession,
    private readonly parsed: ParsedScript,
    private readonly code: string,
    /** Without a map the script is its own source. */
    private readonly map: SourceMap | undefined,
    readonly path: string,
  ) {
    this.lines = (map ? map.contentOf(path) : '\n'.repeat(parsed.startLine) + code)?.split(/\r?\n/) ?? [];
    this.lineStarts = [0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];
  }

  private get top(): Scope {
    if (this.scopes) return this.scopes;
    const { hash, isModule = false } = this.parsed;
    this.scopes = (last?.hash === hash && last.top.deref()) || scopesOf(this.code, isModule);
    last = { hash, top: new WeakRef(this.scopes) };
    return this.scopes;
  }

  /** The scripts in one HTML file share its name, and each has only some of its lines. */
  holds(line: number): boolean {
    const { startLine, endLine, startColumn } = this.parsed;
    return this.map !== undefined || startLine + startColumn === 0 || (line > startLine && line <= endLine + 1);
  }

  private offsetOf(line: number, column: number): number {
    const next = this.lineStarts[line + 1] ?? this.code.length;
    return Math.min((this.lineStarts[line] ?? next) + column, next);
  }

  private lineAndColumn(offset: number): [number, number] {
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return [low, offset - (this.lineStarts[low] ?? 0)];
  }

  /** The protocol counts an inline script's positions from the start of its HTML. */
  locationOf(offset: number): { lineNumber: number; columnNumber: number } {
    const [line, column] = this.lineAndColumn(offset);
    return {
      lineNumber: line + this.parsed.startLine,
      columnNumber: column + (line === 0 ? this.parsed.startColumn : 0),
    };
  }

  originalAt(offset: number): Pick<Original, 'path' | 'line' | 'name' | 'isExact'> | undefined {
    const [line, column] = this.lineAndColumn(offset);
    return this.map
      ? this.map.originalOf(line + 1, column + 1)
      : { path: this.path, line: line + 1 + this.parsed.startLine, isExact: false };
  }

  /** The code that a line of the source became. */
  rangesOf(line: number): Range[] {
    const spans = this.map?.spansOf(this.path, line) ?? [{ line: line - this.parsed.startLine, from: 1, to: Infinity }];
    return spans
      .filter(({ line }) => line > 0)
      .map(({ line, from, to }) => ({ start: this.offsetOf(line - 1, from - 1), end: this.offsetOf(line - 1, to - 1) }))
      .map(({ start, end }) => ({ start: start + this.code.slice(start, end).search(/\S|$/), end }))
      .filter(({ start, end }) => !/^\s*(\/\/.*|\/?\*.*)?\s*$/.test(this.code.slice(start, end)));
  }

  async stopsIn({ start, end }: Range): Promise<Stop[]> {
    const { scriptId, startLine, startColumn } = this.parsed;
    const { locations } = await this.cdp.send('Debugger.getPossibleBreakpoints', {
      start: { scriptId, ...this.locationOf(Math.max(start, 0)) },
      end: { scriptId, ...this.locationOf(Math.min(end, this.code.length)) },
    });
    return locations.map(({ lineNumber, columnNumber = 0, type }) => ({
      offset: this.offsetOf(lineNumber - startLine, columnNumber - (lineNumber === startLine ? startColumn : 0)),
      isStatement: type === undefined,
    }));
  }

  /** The innermost. A function's first character still belongs to the code that makes the function. */
  scopeAt(offset: number, within = this.top): Scope {
    const inner = within.childScopes.find(({ block, type }) => {
      const { start, end } = rangeOf(block);
      return type === 'module' || (start < offset && offset < end);
    });
    return inner ? this.scopeAt(offset, inner) : within;
  }
}

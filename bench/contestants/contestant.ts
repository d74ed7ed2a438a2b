export type ToolCall = [tool: string, args: Record<string, unknown>];
export type CommandLine = [program: string, ...args: string[]];

export interface Field {
  role: 'textbox' | 'combobox' | 'checkbox';
  name: string;
  value: string;
}

/** How one MCP server spells each step. */
export interface McpDialect {
  command(home: string): CommandLine;
  /** Its action replies hold the page or its changes, so an agent need not look again. */
  repliesShowEffect?: boolean;
  /** Processes that do its work besides the server and the browser. */
  daemons?(home: string): number[];
  open(url: string): ToolCall;
  snapshot: ToolCall;
  /** Where the default snapshot leaves out the page's text. */
  snapshotWithText?: ToolCall;
  find?(text: string): ToolCall;
  click(ref: string): ToolCall;
  fill(fields: (Field & { ref: string })[]): ToolCall[];
  close?: ToolCall;
}

export interface CliDialect {
  command: CommandLine;
  prepare?(home: string): void;
  open(url: string): string[];
  target(ref: string): string;
}

export interface Contestant {
  name: string;
  /** Captures a ref in a line of a snapshot. */
  ref: RegExp;
  mcp?: McpDialect;
  cli?: CliDialect;
}

export type McpContestant = Contestant & { mcp: McpDialect };

export const speaksMcp = (contestant: Contestant): contestant is McpContestant => contestant.mcp !== undefined;

import type { Connection, Exchange } from '../contestants/connection.ts';
import type { Field, ToolCall } from '../contestants/contestant.ts';

/** A scripted agent that takes the shortest path that a server's replies allow, and keeps what was said. */
export class Agent {
  readonly exchanges: Exchange[] = [];
  readonly #server: Connection;

  constructor(server: Connection) {
    this.#server = server;
  }

  async #send(call: ToolCall): Promise<string> {
    const exchange = await this.#server.send(call);
    this.exchanges.push(exchange);
    return exchange.text;
  }

  async open(url: string): Promise<void> {
    await this.#send(this.#server.says.open(url));
  }

  /** The page, or its part that holds `words`. It costs no call when the last reply showed it. */
  async look(words?: string): Promise<string> {
    const { says } = this.#server;
    const told = says.repliesShowEffect ? this.exchanges.at(-1)?.text : undefined;
    if (told?.includes(words ?? '')) return told;
    return this.#send(words && says.find ? says.find(words) : says.snapshot);
  }

  async click(snapshot: string, target: string): Promise<void> {
    await this.#send(this.#server.says.click(this.#server.ref(snapshot, target)));
  }

  async fill(snapshot: string, fields: Field[]): Promise<void> {
    const found = fields.map((field) => ({
      ...field,
      ref: this.#server.ref(snapshot, `${field.role} "${field.name}`),
    }));
    for (const call of this.#server.says.fill(found)) await this.#send(call);
  }
}

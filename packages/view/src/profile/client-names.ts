const LONGEST = 40;

/** Display names for clients. Clients with the same title get a number. */
export class ClientNames {
  readonly #names = new Map<string, string>();
  readonly #counts = new Map<string, number>();

  of(client: string, given = 'Agent'): string {
    const known = this.#names.get(client);
    if (known) return known;
    const title = given.slice(0, LONGEST);
    const count = (this.#counts.get(title) ?? 0) + 1;
    const name = count > 1 ? `${title} ${count}` : title;
    this.#counts.set(title, count);
    this.#names.set(client, name);
    return name;
  }
}

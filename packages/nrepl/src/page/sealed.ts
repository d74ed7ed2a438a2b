const PLACE = Symbol.for('szkrabok.cljs');

/** The page can see that this is there, but only the DevTools protocol can read a private field. */
class Sealed {
  // eslint-disable-next-line no-unused-private-class-members -- read from outside the page
  readonly #content: object;

  constructor(content: object) {
    this.#content = content;
  }
}

export function find(): unknown {
  return Reflect.get(document, PLACE);
}

export function seal(content: object): void {
  Reflect.defineProperty(document, PLACE, { value: new Sealed(content) });
}

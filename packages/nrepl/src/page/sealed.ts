const PLACE = Symbol.for('szkrabok.cljs');

/** Hides its content in a private field: the page can see this wrapper, but only CDP can read the field. */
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

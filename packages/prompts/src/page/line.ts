/**
 * Events between two worlds of one document, under a name that the page cannot guess. They are sent on `performance`,
 * because document.open() drops the listeners of the window and of every node. The built-ins that they need are saved
 * here, before the page can replace them.
 */
const target = performance;
const Message = CustomEvent;
const { apply } = Reflect;
const { dispatchEvent: dispatch } = EventTarget.prototype;
const { preventDefault } = Event.prototype;
const detailOf = Object.getOwnPropertyDescriptor(Message.prototype, 'detail')?.get as () => never;

/** Whether anyone was listening. The other world gets a copy of the message. */
export function post(name: string, detail: unknown): boolean {
  const options = { detail, cancelable: true, bubbles: false, composed: false };
  return !apply(dispatch, target, [new Message(name, options)]);
}

export function receive(name: string, listener: (message: never) => void): void {
  target.addEventListener(name, (event) => {
    apply(preventDefault, event, []);
    listener(apply(detailOf, event, []));
  });
}

/** Replaces the globals of Scittle and its plugins, which could clash with the page's own ClojureScript or React. */
export interface Scope {
  $APP: object;
  shadow$provide: object;
  exported: {
    scittle: { core: { eval_string(source: string): unknown; disable_auto_eval(): void } };
    reader(source: string): unknown;
    lineOf(reader: unknown): number;
    columnOf(reader: unknown): number;
    import(specifier: string): Promise<unknown>;
  };
  React?: object;
  ReactDOM?: object;
}

export type Loader = (this: Window, scope: Scope) => void;

export function loadScittle(core: Loader): Scope {
  const scope = { $APP: {}, shadow$provide: {}, exported: {} } as Scope;
  core.call(window, scope);
  // If the page uses Scittle itself, its script tags must not run a second time.
  scope.exported.scittle.core.disable_auto_eval();
  return scope;
}

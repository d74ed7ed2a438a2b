/** A module that runs in the page, bundled to an expression whose value is the module's exports. */
declare module '*?script' {
  const source: string;
  export default source;
}

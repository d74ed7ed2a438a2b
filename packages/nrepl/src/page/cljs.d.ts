declare module '*.cljs' {
  const source: string;
  export default source;
}

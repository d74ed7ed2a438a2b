/** One document that a tab has shown. */
export interface Load {
  url: string;
  /** When it arrived, by the browser's clock. */
  at: number;
  /** The key of the document's caches. It is replaced when the tab leaves the document, so that they are freed. */
  lifetime: object;
}

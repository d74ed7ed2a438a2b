/** What a tool is. Code asks these, and never looks at a tool's name. */
export interface Traits {
  /** Its reply is what it has read, so a batch shows all of it. */
  reads?: boolean;
  /** It replies with the tab's screen. */
  showsScreen?: boolean;
  /** It leaves the page, so a client that has chosen no tab gets one of its own, and a broken tab is no obstacle. */
  navigates?: boolean;
  /** It was planned for no particular page, so it may run on one that has been reloaded or replaced. */
  suitsAnyPage?: boolean;
  /** It runs code, which may send a write at any moment of the call. */
  runsCode?: boolean;
  /** It only waits, so a batch that ends with it shows what the actions before it changed. */
  waits?: boolean;
  /** It is about the profile and not about a page. `stored` needs no browser. */
  onProfile?: 'opens' | 'closes' | 'stored' | 'other';
  /** It calls other tools: the `one` that its arguments name, which need not be listed, a `batch`, or those of a `program` or a `job`. */
  calls?: 'one' | 'batch' | 'program' | 'job';
  /** It needs the client's history, which is kept only for a client that has such a tool. */
  readsHistory?: boolean;
  /** It is on by default, and listed where programs are off. Any other that is not listed needs `browser_more`. */
  standard?: boolean;
  /** It is off until `--tools` names it, or with `family` at least its family. */
  optIn?: 'name' | 'family';
}

/** A call's line in the live view's Activity list, in a person's words. */
export interface FeedWords {
  /** Such as `Took a screenshot`. An action leaves it out if its own words are better, as `Clicked button "Send"` is. */
  did?: string;
  /** What follows "Could not" if the call fails. */
  tried: string;
}

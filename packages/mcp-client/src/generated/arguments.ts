// Generated from the live tool list by `npm run generate`. Do not edit.

export interface WorkflowRunArgs {
  /**
   * the program; leave it out to go on with one that is paused
   */
  code?: string;
  cursor?: string;
  /**
   * end the program that is paused
   */
  stop?: boolean;
  /**
   * values that the program reads as `args`
   */
  args?: {
    [k: string]: unknown;
  };
  profile?: string;
}

export interface SessionOpenArgs {
  url?: string;
  preset?: string;
  headless?: boolean;
  profile?: string;
}

export interface SessionCloseArgs {
  profile?: string;
}

export interface SessionListArgs {
  profile?: string;
}

export interface SessionDeleteArgs {
  profile?: string;
}

export interface SessionEndpointArgs {
  profile?: string;
}

export interface NavGotoArgs {
  /**
   * the address to open
   */
  url: string;
  profile?: string;
  tab?: string | number;
}

export interface NavBackArgs {
  profile?: string;
  tab?: string | number;
}

export interface NavForwardArgs {
  profile?: string;
  tab?: string | number;
}

export interface NavReloadArgs {
  profile?: string;
  tab?: string | number;
}

export interface NavTabsArgs {
  action?: 'list' | 'new' | 'select' | 'close';
  tab?: string | number;
  /**
   * the address for a new tab
   */
  url?: string;
  profile?: string;
}

export interface NavWaitArgs {
  /**
   * wait until the page shows this text
   */
  text?: string;
  /**
   * wait until this text has gone
   */
  gone?: string;
  target?: string;
  /**
   * wait until the URL contains this
   */
  url?: string;
  /**
   * seconds to wait (default: 10, at most 45)
   */
  timeout?: number;
  profile?: string;
  tab?: string | number;
}

export interface InteractClickArgs {
  target: string;
  button?: 'left' | 'right' | 'middle';
  /**
   * 2 for a double click, 3 for a triple one
   */
  count?: number;
  /**
   * keys to hold down, such as Shift or ControlOrMeta
   */
  modifiers?: string[];
  /**
   * pixels from the target's left edge
   */
  x?: number;
  /**
   * pixels from the target's top edge
   */
  y?: number;
  profile?: string;
  tab?: string | number;
}

export interface InteractTypeArgs {
  target?: string;
  /**
   * what to type; {{NAME}} stands for a secret from the config
   */
  text: string;
  /**
   * press Enter afterwards
   */
  submit?: boolean;
  /**
   * type at the caret, and keep the text that is there
   */
  insert?: boolean;
  /**
   * type {{NAME}} as it stands
   */
  literal?: boolean;
  profile?: string;
  tab?: string | number;
}

export interface InteractSelectArgs {
  target: string;
  /**
   * the labels or values of the options
   */
  values: string[];
  profile?: string;
  tab?: string | number;
}

export interface InteractPressArgs {
  /**
   * a key or a combination
   */
  key: string;
  /**
   * give this element the focus first
   */
  target?: string;
  profile?: string;
  tab?: string | number;
}

export interface InteractUploadArgs {
  target: string;
  /**
   * the files to attach
   */
  paths: string[];
  profile?: string;
  tab?: string | number;
}

export interface InteractDialogArgs {
  accept: boolean;
  /**
   * the answer to a prompt, or user:password for a sign-in
   */
  text?: string;
  profile?: string;
  tab?: string | number;
}

export interface InteractHoverArgs {
  target: string;
  profile?: string;
  tab?: string | number;
}

export interface InteractDragArgs {
  target: string;
  /**
   * the element to drop it on
   */
  to: string;
  /**
   * pixels from the left edge of that element
   */
  x?: number;
  /**
   * pixels from the top edge of that element
   */
  y?: number;
  profile?: string;
  tab?: string | number;
}

export interface InteractScrollArgs {
  direction?: 'down' | 'up' | 'left' | 'right' | 'top' | 'bottom';
  /**
   * pixels to scroll (default: one screen)
   */
  amount?: number;
  target?: string;
  profile?: string;
  tab?: string | number;
}

export interface InteractMouseArgs {
  action?: 'click' | 'dblclick' | 'move' | 'down' | 'up' | 'drag' | 'wheel';
  /**
   * pixels from the left edge of the screen
   */
  x: number;
  /**
   * pixels from the top edge of the screen
   */
  y: number;
  button?: 'left' | 'right' | 'middle';
  /**
   * the x at which a drag ends
   */
  toX?: number;
  /**
   * the y at which a drag ends
   */
  toY?: number;
  /**
   * pixels for the wheel to scroll to the right
   */
  deltaX?: number;
  /**
   * pixels for the wheel to scroll down
   */
  deltaY?: number;
  profile?: string;
  tab?: string | number;
}

export interface ExtractSnapshotArgs {
  /**
   * search the whole page for this text; a|b finds either
   */
  find?: string;
  /**
   * read all of this element, and nothing else
   */
  target?: string;
  /**
   * read on from where a reply stopped, such as c2
   */
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface ExtractTextArgs {
  target?: string;
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface ExtractScreenshotArgs {
  target?: string;
  /**
   * take the whole page, not only the screen
   */
  fullPage?: boolean;
  path?: string;
  /**
   * say which elements changed since this earlier PNG file
   */
  compare?: string;
  /**
   * draw refs on the picture, for controls, swatches, shapes and images
   */
  labels?: boolean;
  overwrite?: boolean;
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface ExtractEvaluateArgs {
  /**
   * the JavaScript to run
   */
  code: string;
  /**
   * targets to pass to the code, which must then be a function: it gets an array of elements for each
   */
  targets?: string[];
  /**
   * Seconds until the code is stopped.
   */
  timeout?: number;
  profile?: string;
  tab?: string | number;
}

export interface ExtractHtmlArgs {
  target?: string;
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface ExtractPdfArgs {
  /**
   * the file to write (default: a new one among the profile's downloads)
   */
  path?: string;
  format?: 'A4' | 'Letter' | 'Legal' | 'A3' | 'A5';
  /**
   * turn the paper sideways
   */
  landscape?: boolean;
  overwrite?: boolean;
  profile?: string;
  tab?: string | number;
}

export interface ExtractConsoleArgs {
  /**
   * the least severe level to show
   */
  level?: 'error' | 'warning' | 'info' | 'debug';
  /**
   * include earlier loads of the tab
   */
  all?: boolean;
  /**
   * show only the messages that hold this text
   */
  find?: string;
  /**
   * show at most this many, the newest (default: 50)
   */
  limit?: number;
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface ExtractNetworkArgs {
  /**
   * show only requests that failed, or were answered with 400 or above
   */
  failed?: boolean;
  /**
   * show only these types, such as fetch,xhr or websocket
   */
  type?: string;
  /**
   * show only requests that took at least this many milliseconds
   */
  slowerThan?: number;
  /**
   * a request's number in the list, to show it in full
   */
  request?: number;
  /**
   * show only the lines that hold this text
   */
  find?: string;
  /**
   * show at most this many, the newest (default: 50)
   */
  limit?: number;
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface ExtractHarArgs {
  /**
   * the file to write (default: a new one among the profile's downloads)
   */
  path?: string;
  overwrite?: boolean;
  profile?: string;
  tab?: string | number;
}

export interface BrowserPerformanceArgs {
  /**
   * read the Web Vitals (the default), or start or stop a recording
   */
  action?: 'vitals' | 'start' | 'stop';
  /**
   * with stop, the trace file to write (default: a new one among the profile's downloads)
   */
  path?: string;
  overwrite?: boolean;
  profile?: string;
  tab?: string | number;
}

export interface BrowserAuditArgs {
  /**
   * check only this element and what is inside it
   */
  target?: string;
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface ExtractStylesArgs {
  target: string;
  /**
   * explain only this property or variable, in full
   */
  property?: string;
  profile?: string;
  tab?: string | number;
}

export interface BrowserLogpointArgs {
  /**
   * a source file and a line, such as src/cart.ts:12
   */
  at?: string;
  /**
   * JavaScript with the source's own names, such as { total, rate }
   */
  expression?: string;
  /**
   * remove the logpoint at that line, or all of yours in the tab
   */
  clear?: boolean;
  profile?: string;
  tab?: string | number;
}

export interface WorkflowFillFormArgs {
  /**
   * the fields to fill, in order
   */
  fields: {
    target: string;
    value: string;
  }[];
  submit?: string;
  profile?: string;
  tab?: string | number;
}

export interface WorkflowLoginArgs {
  /**
   * the user name or email address
   */
  username: string;
  /**
   * the password, or {{NAME}} for a secret from the config
   */
  password: string;
  /**
   * the second factor, such as {{NAME}} of a TOTP secret (default: the one whose origins name the site)
   */
  code?: string;
  /**
   * the login page (default: the current page)
   */
  url?: string;
  success?: string;
  profile?: string;
}

export interface WorkflowScrapeArgs {
  target?: string;
  fields?: {
    [k: string]: string;
  };
  next?: string;
  /**
   * how many pages to read when following next (default: 10)
   */
  pages?: number;
  limit?: number;
  format?: 'json' | 'csv';
  /**
   * save the rows to this file
   */
  path?: string;
  overwrite?: boolean;
  profile?: string;
  tab?: string | number;
}

export interface WorkflowStepsArgs {
  /**
   * the calls to make, each with its operation and args
   */
  steps: {
    operation: string;
    args?: {
      [k: string]: unknown;
    };
  }[];
  profile?: string;
}

export interface WorkflowJobArgs {
  /**
   * what to do (default: run if there is a name, else list)
   */
  action?: 'list' | 'show' | 'save' | 'record' | 'run';
  /**
   * the job's name
   */
  name?: string;
  /**
   * for save and record: each parameter, with the value that was used for it
   */
  params?: {
    [k: string]: string;
  };
  /**
   * for save: a program to save, in place of what was done
   */
  code?: string;
  /**
   * for save and record: what the job is for
   */
  description?: string;
  /**
   * for save: the address of its site (default: where it begins)
   */
  site?: string;
  /**
   * for save and record: the job that logs in
   */
  login?: string;
  /**
   * for save: how many of the last writes the task has (default: as the values show)
   */
  writes?: number;
  /**
   * for save and record, on the command line: put it in your config folder, and not in the project
   */
  own?: boolean;
  /**
   * for record: the page to start on
   */
  url?: string;
  /**
   * the values of the parameters; with rows, those that a row does not have
   */
  args?: {
    [k: string]: unknown;
  };
  /**
   * a CSV, JSON or JSON Lines file, or a list of objects
   */
  rows?: string;
  /**
   * repeat the rows that are done or unsure
   */
  again?: boolean;
  /**
   * repeat the rows whose write may have arrived, or count them as done
   */
  unsure?: 'retry' | 'done';
  /**
   * how many rows run side by side (default: 1)
   */
  tabs?: number;
  /**
   * go up to the first write, and show it
   */
  dryRun?: boolean;
  /**
   * go on with a run that has met a changed site: a candidate's number, or a target
   */
  pick?: string;
  /**
   * how to give the results (default: text, or from the ending of path)
   */
  format?: 'text' | 'json' | 'csv';
  /**
   * save the results to this file
   */
  path?: string;
  overwrite?: boolean;
  profile?: string;
}

export interface BrowserResizeArgs {
  /**
   * the width in CSS pixels
   */
  width: number;
  /**
   * the height in CSS pixels
   */
  height: number;
  profile?: string;
  tab?: string | number;
}

export interface BrowserRouteArgs {
  action?: 'add' | 'remove' | 'list';
  /**
   * part of the URLs to answer
   */
  url?: string;
  /**
   * match only this method, such as GET (default: every method)
   */
  method?: string;
  /**
   * the HTTP status of the answer (default: 200)
   */
  status?: number;
  /**
   * the body of the answer
   */
  body?: string;
  /**
   * a file to answer with, which is read at each request
   */
  file?: string;
  /**
   * the media type of the answer
   */
  contentType?: string;
  /**
   * fail the requests in place of answering them
   */
  abort?: boolean;
  /**
   * headers to add to the requests, which go on to the server; only for url's origin, or else the page's
   */
  headers?: {
    [k: string]: string;
  };
  profile?: string;
  tab?: string | number;
}

export interface BrowserTraceArgs {
  action: 'start' | 'stop';
  /**
   * the file to write (default: a new one among the profile's downloads)
   */
  path?: string;
  overwrite?: boolean;
  profile?: string;
}

export interface BrowserRunCodeArgs {
  /**
   * the Playwright code to run
   */
  code: string;
  profile?: string;
  tab?: string | number;
}

export interface BrowserExportTestArgs {
  /**
   * where to save the spec, such as tests/checkout.spec.ts (default: print it)
   */
  path?: string;
  /**
   * the test's title (default: "recorded steps")
   */
  title?: string;
  /**
   * replace the file if it exists
   */
  overwrite?: boolean;
  /**
   * forget the steps afterwards, so that the next export starts from here
   */
  clear?: boolean;
  profile?: string;
}

export interface BrowserEmulateArgs {
  colorScheme?: 'dark' | 'light' | 'system';
  /**
   * tell the page that the person prefers less motion
   */
  reducedMotion?: boolean;
  media?: 'print' | 'screen';
  device?: string;
  network?: 'offline' | 'slow-3g' | 'slow-4g' | 'fast-4g' | 'online';
  cpu?: number;
  location?: string;
  permissions?: (
    | 'geolocation'
    | 'notifications'
    | 'camera'
    | 'microphone'
    | 'midi'
    | 'idle-detection'
    | 'local-fonts'
    | 'window-management'
  )[];
  deny?: (
    | 'geolocation'
    | 'notifications'
    | 'camera'
    | 'microphone'
    | 'midi'
    | 'idle-detection'
    | 'local-fonts'
    | 'window-management'
  )[];
  reset?: boolean;
  profile?: string;
  tab?: string | number;
}

export interface BrowserStorageArgs {
  action?: 'list' | 'get' | 'set' | 'clear';
  /**
   * the name of a cookie, a key or a database
   */
  name?: string;
  /**
   * the value to set
   */
  value?: string;
  kind?: 'cookies' | 'localStorage' | 'sessionStorage' | 'indexedDB';
  /**
   * the cookie's domain
   */
  domain?: string;
  /**
   * the cookie's path
   */
  path?: string;
  /**
   * seconds until the cookie expires
   */
  maxAge?: number;
  /**
   * hide the cookie from the page's scripts
   */
  httpOnly?: boolean;
  /**
   * send the cookie over HTTPS only
   */
  secure?: boolean;
  sameSite?: 'Strict' | 'Lax' | 'None';
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface BrowserVideoArgs {
  action: 'start' | 'stop';
  /**
   * the file to write (default: a new one among the profile's downloads)
   */
  path?: string;
  overwrite?: boolean;
  tab?: string | number;
  profile?: string;
}

export interface BrowserPageToolsArgs {
  /**
   * the name of one of the page's tools
   */
  tool?: string;
  /**
   * call the tool with these
   */
  arguments?: {
    [k: string]: unknown;
  };
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface BrowserMoreArgs {
  /**
   * the name of a tool, or of several with commas between
   */
  tool?: string;
  /**
   * call the tool with these
   */
  arguments?: {
    [k: string]: unknown;
  };
  profile?: string;
}

export interface SessionAskArgs {
  text: string;
  /**
   * seconds
   */
  timeout?: number;
  profile?: string;
}

export interface BrowserRunTestArgs {
  /**
   * spec files (with an optional :line), folders, or parts of a file's name
   */
  files?: string[];
  /**
   * run only the tests whose title matches this regular expression
   */
  grep?: string;
  /**
   * the project's folder (default: the current one)
   */
  cwd?: string;
  /**
   * the Playwright config (default: the one in that folder)
   */
  config?: string;
  /**
   * run only this project of the Playwright config
   */
  project?: string;
  /**
   * values for the specs: user=ada arrives as process.env.TEST_USER
   */
  params?: {
    [k: string]: unknown;
  };
  /**
   * record a Playwright trace of each test
   */
  trace?: boolean;
  /**
   * write the snapshots that are missing or differ, in place of failing
   */
  updateSnapshots?: boolean;
  profile?: string;
}

export interface AnnotateArgs {
  action: 'start' | 'wait' | 'reply' | 'end';
  url?: string;
  text?: string;
  /**
   * seconds
   */
  timeout?: number;
  /**
   * with wait, tell the person that the message is only printed, and that no agent has it
   */
  printed?: boolean;
  profile?: string;
}

export interface BrowserInjectArgs {
  /**
   * A URL, a file, or a name or alias from [scripts]
   */
  ref: string;
  tab?: string | number;
  profile?: string;
}

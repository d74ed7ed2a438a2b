// Generated from the live tool list by `npm run generate`. Do not edit.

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
  url?: string;
  profile?: string;
}

export interface NavWaitArgs {
  text?: string;
  gone?: string;
  target?: string;
  url?: string;
  timeout?: number;
  profile?: string;
  tab?: string | number;
}

export interface InteractClickArgs {
  target: string;
  button?: 'left' | 'right' | 'middle';
  count?: number;
  profile?: string;
  tab?: string | number;
}

export interface InteractTypeArgs {
  target: string;
  text: string;
  submit?: boolean;
  literal?: boolean;
  profile?: string;
  tab?: string | number;
}

export interface InteractSelectArgs {
  target: string;
  values: string[];
  profile?: string;
  tab?: string | number;
}

export interface InteractPressArgs {
  key: string;
  profile?: string;
  tab?: string | number;
}

export interface InteractUploadArgs {
  target: string;
  paths: string[];
  profile?: string;
  tab?: string | number;
}

export interface InteractDialogArgs {
  accept: boolean;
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
  to: string;
  profile?: string;
  tab?: string | number;
}

export interface InteractScrollArgs {
  direction?: 'down' | 'up' | 'left' | 'right' | 'top' | 'bottom';
  amount?: number;
  target?: string;
  profile?: string;
  tab?: string | number;
}

export interface InteractMouseArgs {
  action?: 'click' | 'dblclick' | 'move' | 'down' | 'up' | 'drag' | 'wheel';
  x: number;
  y: number;
  button?: 'left' | 'right' | 'middle';
  toX?: number;
  toY?: number;
  deltaX?: number;
  deltaY?: number;
  profile?: string;
  tab?: string | number;
}

export interface ExtractSnapshotArgs {
  find?: string;
  target?: string;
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
  fullPage?: boolean;
  path?: string;
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface ExtractEvaluateArgs {
  code: string;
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
  path?: string;
  format?: 'A4' | 'Letter' | 'Legal' | 'A3' | 'A5';
  landscape?: boolean;
  profile?: string;
  tab?: string | number;
}

export interface ExtractConsoleArgs {
  level?: 'error' | 'warning' | 'info' | 'debug';
  find?: string;
  limit?: number;
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface ExtractNetworkArgs {
  failed?: boolean;
  request?: number;
  find?: string;
  limit?: number;
  cursor?: string;
  profile?: string;
  tab?: string | number;
}

export interface WorkflowFillFormArgs {
  fields: {
    target: string;
    value: string;
  }[];
  submit?: string;
  profile?: string;
  tab?: string | number;
}

export interface WorkflowLoginArgs {
  username: string;
  password: string;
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
  pages?: number;
  limit?: number;
  format?: 'json' | 'csv';
  path?: string;
  profile?: string;
  tab?: string | number;
}

export interface WorkflowStepsArgs {
  steps: {
    operation: string;
    args?: {
      [k: string]: unknown;
    };
  }[];
  profile?: string;
}

export interface BrowserResizeArgs {
  width: number;
  height: number;
  profile?: string;
  tab?: string | number;
}

export interface BrowserRouteArgs {
  action?: 'add' | 'remove' | 'list';
  url?: string;
  status?: number;
  body?: string;
  contentType?: string;
  abort?: boolean;
  profile?: string;
  tab?: string | number;
}

export interface BrowserTraceArgs {
  action: 'start' | 'stop';
  path?: string;
  profile?: string;
}

export interface BrowserRunCodeArgs {
  code: string;
  profile?: string;
  tab?: string | number;
}

export interface BrowserExportTestArgs {
  path?: string;
  title?: string;
  overwrite?: boolean;
  clear?: boolean;
  profile?: string;
}

export interface BrowserRunTestArgs {
  files?: string[];
  grep?: string;
  cwd?: string;
  config?: string;
  project?: string;
  params?: {
    [k: string]: unknown;
  };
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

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
  profile?: string;
  tab?: string | number;
}

export interface ExtractHtmlArgs {
  target?: string;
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

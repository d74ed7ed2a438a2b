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
  tab?: string;
}

export interface NavBackArgs {
  profile?: string;
  tab?: string;
}

export interface NavForwardArgs {
  profile?: string;
  tab?: string;
}

export interface NavReloadArgs {
  profile?: string;
  tab?: string;
}

export interface NavTabsArgs {
  action?: 'list' | 'new' | 'select' | 'close';
  tab?: string;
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
  tab?: string;
}

export interface InteractClickArgs {
  target: string;
  button?: 'left' | 'right' | 'middle';
  count?: number;
  profile?: string;
  tab?: string;
}

export interface InteractTypeArgs {
  target: string;
  text: string;
  submit?: boolean;
  profile?: string;
  tab?: string;
}

export interface InteractSelectArgs {
  target: string;
  values: string[];
  profile?: string;
  tab?: string;
}

export interface InteractPressArgs {
  key: string;
  profile?: string;
  tab?: string;
}

export interface InteractUploadArgs {
  target: string;
  paths: string[];
  profile?: string;
  tab?: string;
}

export interface InteractDialogArgs {
  accept: boolean;
  text?: string;
  profile?: string;
  tab?: string;
}

export interface ExtractSnapshotArgs {
  find?: string;
  target?: string;
  cursor?: string;
  profile?: string;
  tab?: string;
}

export interface ExtractTextArgs {
  target?: string;
  cursor?: string;
  profile?: string;
  tab?: string;
}

export interface ExtractScreenshotArgs {
  target?: string;
  fullPage?: boolean;
  path?: string;
  cursor?: string;
  profile?: string;
  tab?: string;
}

export interface ExtractEvaluateArgs {
  code: string;
  targets?: string[];
  profile?: string;
  tab?: string;
}

export interface ExtractHtmlArgs {
  target?: string;
  cursor?: string;
  profile?: string;
  tab?: string;
}

export interface WorkflowFillFormArgs {
  fields: {
    target: string;
    value: string;
  }[];
  submit?: string;
  profile?: string;
  tab?: string;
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

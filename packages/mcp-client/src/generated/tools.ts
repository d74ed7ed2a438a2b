// Generated from the live tool list by `npm run generate`. Do not edit.

import type { CallOptions, CallTool, ToolResult } from '../call.ts';
import type * as Args from './arguments.ts';

export interface Tools {
  session: {
    /** Open a profile (a browser that keeps its logins) and make it current. Other tools open one by themselves. */
    open(args?: Args.SessionOpenArgs, options?: CallOptions): Promise<ToolResult>;
    /** Close the profile, keeping its logins. */
    close(args?: Args.SessionCloseArgs, options?: CallOptions): Promise<ToolResult>;
    /** List profiles. */
    list(args?: Args.SessionListArgs, options?: CallOptions): Promise<ToolResult>;
    /** Give the browser's CDP endpoint, for Playwright or another CDP client to connect to. */
    endpoint(args?: Args.SessionEndpointArgs, options?: CallOptions): Promise<ToolResult>;
  };
  nav: {
    /** Go to a URL. Replies with a snapshot. */
    goto(args: Args.NavGotoArgs, options?: CallOptions): Promise<ToolResult>;
    /** Go back. */
    back(args?: Args.NavBackArgs, options?: CallOptions): Promise<ToolResult>;
    /** Go forward. */
    forward(args?: Args.NavForwardArgs, options?: CallOptions): Promise<ToolResult>;
    /** Load the page again. */
    reload(args?: Args.NavReloadArgs, options?: CallOptions): Promise<ToolResult>;
    /** List, open, select or close tabs. tab: number, or part of URL or title. */
    tabs(args?: Args.NavTabsArgs, options?: CallOptions): Promise<ToolResult>;
    /** Wait until text or target shows, the text in gone disappears, or the URL holds url. timeout: seconds. */
    wait(args?: Args.NavWaitArgs, options?: CallOptions): Promise<ToolResult>;
  };
  interact: {
    /** Click. target: a ref such as e5, or a Playwright selector. Actions reply with what changed. */
    click(args: Args.InteractClickArgs, options?: CallOptions): Promise<ToolResult>;
    /** Replace a field's text. submit: then press Enter. */
    type(args: Args.InteractTypeArgs, options?: CallOptions): Promise<ToolResult>;
    /** Select options by label or value. */
    select(args: Args.InteractSelectArgs, options?: CallOptions): Promise<ToolResult>;
    /** Press a key, such as Enter or Control+a. */
    press(args: Args.InteractPressArgs, options?: CallOptions): Promise<ToolResult>;
    /** Attach files to a file input, or the button that opens one. */
    upload(args: Args.InteractUploadArgs, options?: CallOptions): Promise<ToolResult>;
    /** Answer an alert, confirm, prompt or leave-page dialog. */
    dialog(args: Args.InteractDialogArgs, options?: CallOptions): Promise<ToolResult>;
  };
  extract: {
    /** Read the screen, with refs for controls. find: search the whole page. target: one part. cursor: read on. */
    snapshot(args?: Args.ExtractSnapshotArgs, options?: CallOptions): Promise<ToolResult>;
    /** Read the whole page or a target as Markdown, with link URLs. */
    text(args?: Args.ExtractTextArgs, options?: CallOptions): Promise<ToolResult>;
    /** Take a screenshot. path: save it to a file instead. */
    screenshot(args?: Args.ExtractScreenshotArgs, options?: CallOptions): Promise<ToolResult>;
    /** Run JavaScript in the page: an expression, statements or a function. */
    evaluate(args: Args.ExtractEvaluateArgs, options?: CallOptions): Promise<ToolResult>;
    /** Read the HTML of the page or a target, as it is now. */
    html(args?: Args.ExtractHtmlArgs, options?: CallOptions): Promise<ToolResult>;
  };
  workflow: {
    /** Fill several fields. value: text, an option, "true" or "false". submit: a target to click after. */
    fillForm(args: Args.WorkflowFillFormArgs, options?: CallOptions): Promise<ToolResult>;
  };
  browser: {
    /** Run Playwright specs (importing 'szkrabok/test') in this browser. params become TEST_<KEY> env vars. */
    runTest(args?: Args.BrowserRunTestArgs, options?: CallOptions): Promise<ToolResult>;
  };
  /** Have the user mark up the page: start, wait for their notes, reply with text, end. */
  annotate(args: Args.AnnotateArgs, options?: CallOptions): Promise<ToolResult>;
}

export const bindTools = (call: CallTool): Tools => ({
  session: {
    open: (args, options) => call('session_open', args, options),
    close: (args, options) => call('session_close', args, options),
    list: (args, options) => call('session_list', args, options),
    endpoint: (args, options) => call('session_endpoint', args, options),
  },
  nav: {
    goto: (args, options) => call('nav_goto', args, options),
    back: (args, options) => call('nav_back', args, options),
    forward: (args, options) => call('nav_forward', args, options),
    reload: (args, options) => call('nav_reload', args, options),
    tabs: (args, options) => call('nav_tabs', args, options),
    wait: (args, options) => call('nav_wait', args, options),
  },
  interact: {
    click: (args, options) => call('interact_click', args, options),
    type: (args, options) => call('interact_type', args, options),
    select: (args, options) => call('interact_select', args, options),
    press: (args, options) => call('interact_press', args, options),
    upload: (args, options) => call('interact_upload', args, options),
    dialog: (args, options) => call('interact_dialog', args, options),
  },
  extract: {
    snapshot: (args, options) => call('extract_snapshot', args, options),
    text: (args, options) => call('extract_text', args, options),
    screenshot: (args, options) => call('extract_screenshot', args, options),
    evaluate: (args, options) => call('extract_evaluate', args, options),
    html: (args, options) => call('extract_html', args, options),
  },
  workflow: {
    fillForm: (args, options) => call('workflow_fill_form', args, options),
  },
  browser: {
    runTest: (args, options) => call('browser_run_test', args, options),
  },
  annotate: (args, options) => call('annotate', args, options),
});

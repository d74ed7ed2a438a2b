export const CUT_SHORT =
  'The process that holds the browser ended during this command, which may or may not have taken effect. ' +
  'Run `szkrabok snapshot` to start it again and see.';

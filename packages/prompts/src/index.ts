export { PERMISSIONS, positionIn } from './kinds/permission.ts';
export { OpenPicker } from './kinds/pickers.ts';
export { type PermissionSetting, setPermission, withdrawPermissions } from './kinds/set-permissions.ts';
export { dialogOperation, planDialog } from './operation.ts';
export { answerPrompt, attendPrompts, nextPrompt, type ShownPrompt } from './person.ts';
export { promptsOf } from './prompt/prompts-of.ts';
export { promptsExtension } from './prompts.ts';
export { valueOrPrompt } from './while-evaluating.ts';

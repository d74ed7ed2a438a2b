export { RemoteDriver } from './client/remote-driver.ts';
export { MAX_BODY_BYTES, readBody } from './http/body.ts';
export { clientName } from './http/caller.ts';
export { createBrowserHandler } from './http/handler.ts';
export { IdleWatch } from './http/idle.ts';
export type * from './protocol.ts';
export { selectOperations, toolChoices } from './selection.ts';
export { projectFolder } from './client/project-folder.ts';

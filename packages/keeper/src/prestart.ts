// An entry of its own, so that a server can call it before it has loaded anything else.
export { prestartKeeper } from '@szkrabok/runtime/admin';

export { assign, h, randomId, restoreHandlers, styleSheet } from './dom.ts';
export { HOST_TAG } from './host-tag.ts';
export { Layer } from './layer.ts';
export { childrenOf, elementAt, hasBox, lineage, parentOf, shadowRootsUnder } from './tree.ts';

export { assign, h, randomId, styleSheet } from './dom.ts';
export { HOST_TAG } from './host-tag.ts';
export { isLayerFrame, Layer } from './layer.ts';
export { childrenOf, elementAt, hasBox, lineage, shadowRootsUnder } from './tree.ts';

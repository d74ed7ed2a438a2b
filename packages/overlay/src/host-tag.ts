/** The tag of what szkrabok shows in a page. The driver leaves such an element out of snapshots and screenshots. */
export const HOST_TAG = 'szkrabok-annotate';

/** The oldest major version of Chromium that szkrabok supports. The long tests run on the oldest that Debian serves. */
export const OLDEST_CHROMIUM = 150;

/** What szkrabok uses, and the first version that has it, in its DevTools protocol or its pages. */
const NEEDS: [since: number, need: string][] = [
  [149, "calling a page's own tools (WebMCP.invokeTool)"],
  [141, "tracing a frame's requests to its tab for the policy (TargetInfo.parentFrameId)"],
  [140, "a preset's viewport (Browser.setContentsSize)"],
  [137, 'saving and restoring logins in an unseen tab (hidden in Target.createTarget)'],
  [135, 'naming a field after its labels (ariaLabelledByElements)'],
  [134, 'noticing that an action starts a navigation (Page.frameStartedNavigating)'],
  [133, 'explaining animated styles (CSS.getAnimatedStylesForNode)'],
  [128, 'annotating a passage of text (caretPositionFromPoint)'],
];

/** Says what a browser of this version lacks. Undefined if it is supported. */
export function shortcomingsOf(version: string): string | undefined {
  const major = parseInt(version);
  if (major >= OLDEST_CHROMIUM) return undefined;
  const lacks = NEEDS.filter(([since]) => major < since).map(([, need]) => need);
  const tooOld = `${version} is older than ${OLDEST_CHROMIUM}, the oldest Chromium that szkrabok supports.`;
  return lacks.length > 0 ? `${tooOld} It lacks what these need: ${lacks.join('; ')}.` : tooOld;
}

/** The start of every path that a live view serves. It lets any profile recognise the live view of any other. */
export const VIEW_PATH = '/szkrabok-view';

export const VIEW_REFUSAL = 'The live view is for the person, in a browser of their own. Give them its address.';

export const isLoopbackName = (hostname: string): boolean => ['127.0.0.1', 'localhost', '[::1]'].includes(hostname);

export const isViewAddress = (url: URL | null): boolean =>
  url !== null && isLoopbackName(url.hostname) && url.pathname.startsWith(VIEW_PATH);

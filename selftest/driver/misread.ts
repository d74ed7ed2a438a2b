/** A button whose name has an owned element's text in the middle. Playwright follows `aria-owns` there, and szkrabok does not. */
export const MISREAD = `<input id="who" aria-label="Name">
  <button onclick="report(who.value); document.body.remove()"><b aria-owns="more">Send</b> now</button><span id="more">it</span>`;

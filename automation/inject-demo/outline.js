// Lists the page's headings in a floating panel. Change the colour or the title, and save.
// The last instance goes first, while its own constants are still the ones in scope.
window.Outline?.remove();

const COLOUR = 'rebeccapurple';
const TITLE = 'On this page';

// A constructed style sheet is allowed where a strict CSP forbids <style>.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`
  nav { position: fixed; top: 16px; right: 16px; z-index: 2147483647; width: 240px; max-height: 70vh; overflow: auto;
        padding: 16px 20px; border-radius: 12px; background: ${COLOUR}; color: white;
        font: 15px/1.8 system-ui, sans-serif; box-shadow: 0 8px 24px rgb(0 0 0 / 30%); }
  button { all: unset; display: block; cursor: pointer; }
  button:hover, button:focus-visible { text-decoration: underline; }
`);

const headings = [...document.querySelectorAll('h1, h2, h3')];
const jumpTo = (index) => headings[index]?.scrollIntoView({ behavior: 'smooth' });

const panel = document.createElement('nav');
panel.append(Object.assign(document.createElement('strong'), { textContent: TITLE }));
for (const [index, heading] of headings.entries()) {
  const entry = Object.assign(document.createElement('button'), { textContent: heading.textContent });
  entry.style.marginLeft = `${Number(heading.tagName[1]) - 1}em`;
  entry.addEventListener('click', () => jumpTo(index));
  panel.append(entry);
}

const host = document.createElement('page-outline');
const shadow = host.attachShadow({ mode: 'open' });
shadow.adoptedStyleSheets = [sheet];
shadow.append(panel);
document.documentElement.append(host);

window.Outline = {
  jumpTo,
  list: () => headings.map((heading) => heading.textContent),
  remove: () => host.remove(),
};

/** What the pointer had to be over for an element to show: a row with hidden buttons, or a menu's title. */
import { closest } from '@szkrabok/driver/page';
import { ancestorsOf } from '../names/search.ts';
import { ended, onInput } from './link.ts';

const REVEALING = ['display', 'visibility', 'position', 'left', 'top', 'max-height', 'height', 'pointer-events'];
/** A script opens a menu this soon after the pointer comes. What opens this soon after a click is the click's doing. */
const OPENS_MS = 700;
const TRIGGER = 'a,button,li,[role],[aria-haspopup]';

const selectorsBySheet = new WeakMap<CSSStyleSheet, string[]>();
const openedBy = new WeakMap<Node, Element>();

function revealingSelectors(rules: CSSRuleList): string[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSImportRule) return rule.styleSheet ? selectorsIn(rule.styleSheet) : [];
    if (!(rule instanceof CSSStyleRule))
      return rule instanceof CSSGroupingRule ? revealingSelectors(rule.cssRules) : [];
    const { selectorText, style } = rule;
    const reveals = selectorText.includes(':hover') && REVEALING.some((name) => style.getPropertyValue(name));
    // A rule that hides something while there is no pointer is one that shows it while there is.
    return reveals ? [selectorText.replaceAll(':not(:hover)', ':hover')] : [];
  });
}

function selectorsIn(sheet: CSSStyleSheet): string[] {
  try {
    const selectors = selectorsBySheet.get(sheet) ?? revealingSelectors(sheet.cssRules);
    selectorsBySheet.set(sheet, selectors);
    return selectors;
  } catch {
    // The rules of a sheet from another origin cannot be read.
    return [];
  }
}

function byStyle(element: Element): Element | undefined {
  const root = element.getRootNode() as Document | ShadowRoot;
  for (const selector of [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(selectorsIn)) {
    if (!element.matches(selector) || element.matches(selector.replace(/(?<!\\):hover/g, ':not(*)'))) continue;
    const heads = [...selector.matchAll(/([^,]*):hover(?=[^,]*[\s>+~])/g)].map(([, head = '']) => head.trim() || '*');
    const valid = heads.filter((head) => CSS.supports(`selector(${head})`));
    const around = [element.previousElementSibling ?? [], ancestorsOf(element)].flat();
    const trigger = around.find((each) => valid.some((head) => each.matches(head)));
    if (trigger ?? valid.length < heads.length) return trigger ?? element.parentElement ?? undefined;
  }
  return undefined;
}

function byScript(element: Element): Element | undefined {
  const trigger = openedBy.get(element);
  const floats = trigger && /absolute|fixed/.test(getComputedStyle(element).position);
  return floats && trigger.isConnected && !element.contains(trigger) ? trigger : undefined;
}

/** The elements to hover over, the outermost first. */
export function hoveredFor(target: Element): Element[] {
  const triggers = [target, ...ancestorsOf(target)].flatMap((each) => byStyle(each) ?? byScript(each) ?? []);
  return [...new Set(triggers)].reverse();
}

export function followHovering(): void {
  let over: { element: Element | undefined; at: number } | undefined;
  let actedAt = -Infinity;
  onInput(['pointerdown', 'pointerup', 'keydown'], () => ([actedAt, over] = [performance.now(), undefined]));
  onInput(['pointerover'], (target) => {
    over = { element: closest(target, (each) => each.matches(TRIGGER)), at: performance.now() };
  });
  const observer = new MutationObserver((records) => {
    const now = performance.now();
    const trigger = over && now - over.at < OPENS_MS && now - actedAt > OPENS_MS ? over.element : undefined;
    for (const { type, target, addedNodes } of records.slice(0, 100)) {
      for (const node of type === 'childList' ? addedNodes : [target]) {
        if (trigger && !node.contains(trigger)) openedBy.set(node, trigger);
        else if (now - actedAt <= OPENS_MS) openedBy.delete(node);
      }
    }
  });
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ['class', 'style', 'hidden'] });
  ended.addEventListener('abort', () => observer.disconnect());
}

/** The words that a person sees in an element, in reading order, with a line for each block. */
import {
  blockingDialog,
  childrenOf,
  contentOfField,
  editorPart,
  findEditors,
  frameSlot,
  generated,
  hasArea,
  idOf,
  isNativeField,
  isOnScreen,
  isParked,
  isPassword,
  notePossibleHost,
  required,
  shadowRoots,
  squash,
  WORDLESS,
} from '@szkrabok/driver/page';

/** These stand for white space that the page keeps, until the rest has been collapsed. */
const KEPT = { space: '\u0003', newline: '\u0004' };
const SPACE_PIXELS = 4;
const CELL = '\u0005';

/** It is clipped to nothing, moved out of the page, or faded out. What is off screen may only be waiting to fade in. */
const isPutAway = (element: Element, { position, overflow, clip, opacity, display }: CSSStyleDeclaration): boolean =>
  (position !== 'static' && isParked(element)) ||
  ((overflow !== 'visible' || clip !== 'auto') &&
    display !== 'contents' &&
    element !== document.body &&
    !hasArea(element, 2) &&
    !element.querySelector('dialog,[popover]')) ||
  (opacity === '0' && !isNativeField(element) && isOnScreen(element) && element.getAnimations().length === 0);

const isApart = (style: CSSStyleDeclaration, side: 'Left' | 'Right'): boolean =>
  parseFloat(style[`margin${side}`]) + parseFloat(style[`padding${side}`]) >= SPACE_PIXELS;

const keepSpaces = (text: string): string => text.replace(/\r?\n/g, KEPT.newline).replace(/[ \t]/g, KEPT.space);

/** What a field, an editor or a frame shows in place of its children. */
function ownText(element: Element): string | undefined {
  if (element.matches('iframe,frame')) return `\n${frameSlot(idOf(element))}\n`;
  if (element.localName === 'br') return '\n';
  if (element.matches('input:is([type=submit],[type=button],[type=reset])')) return (element as HTMLInputElement).value;
  if (!isNativeField(element) && !(editorPart(element) instanceof Element)) return undefined;
  return isPassword(element) ? '' : keepSpaces(contentOfField(element) ?? '');
}

function write(element: Element, isRoot = false): string {
  if (WORDLESS.has(element.localName)) return '';
  const style = getComputedStyle(element);
  const { display, visibility, whiteSpaceCollapse, contentVisibility } = style;
  if (display === 'none' || contentVisibility === 'hidden' || (!isRoot && isPutAway(element, style))) return '';
  notePossibleHost(element);
  let text = visibility === 'visible' ? ownText(element) : undefined;
  if (text === undefined) {
    text = generated(element, '::before');
    for (const child of childrenOf(element)) {
      if (child instanceof Element) text += write(child);
      else if (child instanceof Text && visibility === 'visible' && style.fontSize !== '0px')
        text += whiteSpaceCollapse === 'collapse' ? child.data.replace(/\s+/g, ' ') : keepSpaces(child.data);
    }
    text += generated(element, '::after');
  }
  if (element.localName === 'sup' && /^\d+$/.test(text)) return `^${text}`;
  if (display === 'inline' || display === 'contents')
    return `${isApart(style, 'Left') ? ' ' : ''}${text}${isApart(style, 'Right') ? ' ' : ''}`;
  const isCell = element.matches('td,th,[role$=cell],[role$=header]');
  if (isCell && !element.querySelector('table,pre')) return `${text.replaceAll('\n', ' ')}${CELL}`;
  return display.startsWith('inline') ? ` ${text} ` : `\n${text}\n`;
}

export function plainText(element: Element): string {
  const lines = write(element, true)
    .split('\n')
    .map((line) =>
      squash(
        line
          .split(CELL)
          .map(squash)
          .join(' | ')
          .replace(/^[ |]+|[ |]+$/g, (ends) => (line.includes(CELL) ? '' : ends)),
      ),
    );
  return lines.filter(Boolean).join('\n').replaceAll(KEPT.space, ' ').replaceAll(KEPT.newline, '\n').trimEnd();
}

/** With no element, the open dialog or else the document. */
export function readText(id?: number): string {
  findEditors(shadowRoots);
  return plainText(id === undefined ? (blockingDialog() ?? document.body ?? document.documentElement) : required(id));
}

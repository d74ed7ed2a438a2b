/** How a message is meant, from its colours and class names. Its words play no part, so any language will do. */
import { firstTextIn } from '../controls/hints.ts';
import { CLASS_NAMES } from '../dom/vocabulary.ts';

export type Tone = 'bad' | 'warning' | 'good' | 'plain';

const tones = new Map<string, Tone>();
let canvas: OffscreenCanvasRenderingContext2D | null | undefined;

/** A computed colour may be in any colour space, and only drawing it converts it. */
function channelsOf(colour: string): number[] {
  canvas ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!canvas) return [];
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data];
}

function toneOfChannels([red = 0, green = 0, blue = 0, alpha = 0]: number[]): Tone {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const saturation = (most - least) / (255 - Math.abs(most + least - 255));
  if (alpha < 10 || most - least < 10 || saturation < 0.25) return 'plain';
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  if (hue > -25 && hue < 18) return 'bad';
  if (hue >= 18 && hue < 65) return 'warning';
  return hue >= 75 && hue < 170 ? 'good' : 'plain';
}

function toneOfColour(colour: string): Tone {
  const tone = tones.get(colour) ?? toneOfChannels(channelsOf(colour));
  tones.set(colour, tone);
  return tone;
}

export const namesOfElement = (element: Element): string =>
  `${element.getAttribute('class') ?? ''} ${element.getAttribute('id') ?? ''}`;

/** The tone of the element's text, unless all of the page is written in that colour, or else of the strip behind it. */
export function toneOfText(element: Element): Tone {
  const { color } = getComputedStyle(element);
  const own = color === getComputedStyle(document.body).color ? 'plain' : toneOfColour(color);
  const strips = [element, element.parentElement ?? element].filter(
    (each) => each.childElementCount < 3 && each.matches('div,p') && !each.querySelector('input,h1'),
  );
  return (
    [own, ...strips.map((each) => toneOfColour(getComputedStyle(each).backgroundColor))].find(
      (tone) => tone !== 'plain',
    ) ?? 'plain'
  );
}

export const hasRedBorder = (field: Element): boolean =>
  toneOfColour(getComputedStyle(field).borderBottomColor) === 'bad';

export function toneOfBox(box: Element): Tone {
  const { backgroundColor, borderLeftColor, borderLeftWidth } = getComputedStyle(box);
  const icon = box.querySelector('svg,i,[class*=icon]');
  const worded = firstTextIn(box)?.parentElement;
  const byName = (['bad', 'warning', 'good'] as const).find((tone) => CLASS_NAMES[tone].test(namesOfElement(box)));
  // A site whose own colour is red uses it for success too.
  if (byName === 'good') return byName;
  const clues: Tone[] = [
    toneOfColour(backgroundColor),
    parseFloat(borderLeftWidth) > 0 ? toneOfColour(borderLeftColor) : 'plain',
    toneOfText(box),
    byName ?? 'plain',
    ...[icon, worded].map((each) => (each && !each.closest('a,button') ? toneOfText(each) : ('plain' as const))),
  ];
  // Some themes draw errors in orange.
  const tone = clues.find((clue) => clue !== 'plain') ?? 'plain';
  return tone === 'warning' && byName === 'bad' ? 'bad' : tone;
}

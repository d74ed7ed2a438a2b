const PATHS = {
  element: 'M4 4l4.6 12 1.9-5.5L16 8.6zM11 11l4.5 4.5',
  text: 'M4.5 6V4.5h11V6M10 4.5v11M7.5 15.5h5',
  area: 'M3.5 6.5v-3h3M13.5 3.5h3v3M16.5 13.5v3h-3M6.5 16.5h-3v-3M9.3 3.5h1.4M9.3 16.5h1.4M3.5 9.3v1.4M16.5 9.3v1.4',
  camera: 'M3 6.5h3L7.5 4h5L14 6.5h3V16H3zM10 8.3a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 0 0 0-5.2',
  pause: 'M7 4.5v11M13 4.5v11',
  chat: 'M3.5 4h13v9.5h-7L6 16.5v-3H3.5z',
  close: 'M5.5 5.5l9 9M14.5 5.5l-9 9',
  up: 'M10 15.5v-11M5.5 9L10 4.5 14.5 9',
  down: 'M10 4.5v11M5.5 11l4.5 4.5 4.5-4.5',
  trash: 'M4 6h12M8 6V4h4v2M5.5 6l.7 10h7.6l.7-10',
  grip: 'M8 5.5h.1M12 5.5h.1M8 10h.1M12 10h.1M8 14.5h.1M12 14.5h.1',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  svg.setAttribute('viewBox', '0 0 20 20');
  svg.ariaHidden = 'true';
  path.setAttribute('d', PATHS[name]);
  svg.append(path);
  return svg;
}

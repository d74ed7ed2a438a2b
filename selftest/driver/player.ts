import { readFileSync } from 'node:fs';

/**
 * Plays a WebM file in the page, and gives its size and length, and the colour at each point every 40 ms. A point is in
 * parts of the width and height. A colour is one of the corners of the RGB cube, as "r", "gb", "rgb" or "".
 */
export function play(page, file: string, points: [number, number][]) {
  return page.evaluate(
    async ([base64, points]) => {
      const video = document.createElement('video');
      const event = (name) =>
        new Promise((resolve, reject) => {
          video.addEventListener(name, resolve, { once: true });
          video.onerror = () => reject(new Error(video.error.message));
        });
      video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]));
      await event('loadeddata');
      const { videoWidth: width, videoHeight: height, duration } = video;
      const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      const pixels = points.map(() => []);
      for (let time = 0.001; time < duration; time += 0.04) {
        context.clearRect(0, 0, width, height);
        // A video can tell of a seek before it has a frame to draw, and the canvas then stays clear.
        while (context.getImageData(0, 0, 1, 1).data[3] === 0) {
          video.currentTime = time;
          await event('seeked');
          context.drawImage(video, 0, 0);
        }
        for (const [index, [x, y]] of points.entries())
          pixels[index].push([...context.getImageData(x * width, y * height, 1, 1).data]);
      }
      const nameOf = (pixel) => [...'rgb'].filter((_, channel) => pixel[channel] > 127).join('');
      const colours = pixels.map((each) => each.map(nameOf).filter((name, at, all) => name !== all[at - 1]));
      return { width, height, duration, colours };
    },
    [readFileSync(file, 'base64'), points],
  );
}

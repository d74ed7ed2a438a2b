import type { Link } from './link.ts';

/** Pausing animations through CDP does not pause videos. */
export function pauseVideosOnRequest(link: Link): void {
  const stopped = new Set<HTMLVideoElement>();
  link.onChange(() => {
    if (link.alive && link.controls.paused) {
      for (const video of document.querySelectorAll('video')) {
        if (!video.paused) stopped.add(video);
        video.pause();
      }
      return;
    }
    // The browser may refuse to play without a click in the page. The video then waits for one.
    for (const video of stopped) video.play().catch(() => undefined);
    stopped.clear();
  });
}

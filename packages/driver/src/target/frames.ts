import type { Frame } from 'playwright-core';
import { Tab } from '../client/tab.ts';
import { refusal } from '../guards/origins.ts';
import { OVERLAY } from '../page/shared-names.ts';

export const readableFrames = (tab: Tab): Frame[] =>
  tab.page
    .frames()
    .filter(
      (frame) =>
        !frame.parentFrame() ||
        (frame.url() && frame.name() !== OVERLAY && !refusal(tab.call.settings.policy, frame.url())),
    );

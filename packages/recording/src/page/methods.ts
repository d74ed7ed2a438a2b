import { type Naming, required, watched } from '@szkrabok/driver/page';
import { type Evidence, findEvidence, type Question } from './evidence.ts';
import { nameElement } from './names/name-element.ts';

/** The walker's methods for recording steps. */
export const recordingMethods = {
  nameElement: (id: number): Naming | undefined => nameElement(required(id)),
  evidence(watch: string, question: Question): Evidence {
    const { before, latest } = watched(watch);
    return findEvidence(before, latest, question);
  },
};

type RecordingMethods = typeof recordingMethods;

declare module '@szkrabok/driver/page' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- this merges with the driver's interface
  interface Methods extends RecordingMethods {}
}

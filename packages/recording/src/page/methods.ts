import { type Query, required, watched } from '@szkrabok/driver/page';
import { type Evidence, findEvidence, type Question } from './evidence.ts';
import { type Proposal, proposeName } from './names/proposal.ts';

/** Once something here has been named, a watch with no earlier state does not mean that the document is new. */
let isActedIn = false;

/** The walker's methods for recording steps. */
export const recordingMethods = {
  proposeName(id: number, refused: Query[]): Proposal | undefined {
    isActedIn = true;
    return proposeName(required(id), refused);
  },
  evidence(watch: string, question: Question): Evidence {
    const { before, latest } = watched(watch);
    return findEvidence(before, latest, question, before.length === 0 && !isActedIn);
  },
};

type RecordingMethods = typeof recordingMethods;

declare module '@szkrabok/driver/page' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- this merges with the driver's interface
  interface Methods extends RecordingMethods {}
}

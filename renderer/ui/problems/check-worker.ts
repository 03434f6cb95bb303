import { checkLighting, type LitScene } from '../../../shared/check/check';

/** A large level arrives in batches, which are kept, so that an edit sends only those that it changed. */
export interface Batch extends Pick<LitScene, 'lights' | 'hulls'> {
  readonly index: number;
}

export type CheckMessage = Batch | { readonly batches: number; readonly settings: Omit<LitScene, keyof Batch> };

const batches: Batch[] = [];

addEventListener('message', ({ data }: MessageEvent<CheckMessage>) => {
  if ('index' in data) {
    batches[data.index] = data;
    return;
  }
  batches.length = data.batches;
  const lights = batches.flatMap((batch) => batch.lights);
  postMessage(checkLighting({ ...data.settings, lights, hulls: batches.flatMap((batch) => batch.hulls) }));
});

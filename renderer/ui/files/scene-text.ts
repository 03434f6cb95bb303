import { stripLink } from '../../../shared/formats/link/resolve';
import type { SourceMap } from '../../../shared/formats/source-map';
import type { Scene } from '../../../shared/scene/schema';
import { sceneChunks } from '../../../shared/scene/serialise';

const SLICE_MILLISECONDS = 8;

/** A timer would do, but a hidden tab runs at most one a second. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** What a scene's file holds: nothing that its map gives. */
export function savedText(scene: Scene, source: SourceMap | null): Promise<Blob> {
  return sceneText(source ? stripLink(scene, source) : scene);
}

/** Writes a scene a few milliseconds at a time. It is immutable, so editing can go on in between. */
export async function sceneText(scene: Scene): Promise<Blob> {
  const slices: Blob[] = [];
  let text = '';
  let deadline = performance.now() + SLICE_MILLISECONDS;
  for (const chunk of sceneChunks(scene)) {
    text += chunk;
    if (performance.now() < deadline) continue;
    slices.push(new Blob([text]));
    text = '';
    await nextTask();
    deadline = performance.now() + SLICE_MILLISECONDS;
  }
  return new Blob([...slices, text]);
}

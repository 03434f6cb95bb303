import { createLight } from '../../shared/scene/create';
import type { Scene } from '../../shared/scene/schema';
import type { EditorState } from '../editor/state';

const LAMP = createLight({ id: 'test-lamp', position: [0, 0], radius: 320, color: '#fff1dc' });

/** What the picture's lights depend on. The pointer counts only while it carries the lamp. */
export function stagingOf({ scene, solo, testLamp, pointer, sketch }: EditorState): Staging {
  return { scene, solo, ghost: sketch?.shape === 'stamp' ? sketch.ghost : undefined, lamp: testLamp ? pointer : null };
}

interface Staging extends Pick<EditorState, 'scene' | 'solo'> {
  readonly lamp: EditorState['pointer'];
  readonly ghost: ((scene: Scene) => Scene) | undefined;
}

/** The scene to draw: the document with a tool's preview, solo and the test lamp applied. It is never stored or saved. */
export function stagedScene({ scene: document, solo, lamp, ghost }: Staging): Scene {
  const scene = ghost?.(document) ?? document;
  if (!solo && !lamp) return scene;
  const soloed = solo ? scene.lights.filter(({ id }) => solo.has(id)) : [];
  // Deleting the last soloed light must not leave the level dark.
  const lights = soloed.length > 0 ? soloed : scene.lights;
  return { ...scene, lights: lamp ? [...lights, { ...LAMP, position: lamp }] : lights };
}

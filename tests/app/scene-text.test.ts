import { expect, test } from 'vitest';
import { sceneText } from '../../renderer/ui/files/scene-text';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';

test('a large scene is written in slices, with other work between them, and loses nothing', async () => {
  const sprites = Array.from({ length: 40_000 }, (_, x) => ({ image: 'é "🔥".png', position: [x, 0.1] }));
  const file = { version: 1, size: [9, 7], properties: { layers: 1 }, layers: [{ sprites }, {}] };
  const scene = parseScene(JSON.stringify(file));
  let turns = 0;
  const timer = setInterval(() => turns++);
  const blob = await sceneText(scene);
  clearInterval(timer);
  expect(turns).toBeGreaterThan(0);
  expect(serialiseScene(parseScene(await blob.text())) === serialiseScene(scene)).toBe(true);
});

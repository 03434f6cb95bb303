import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { sceneText } from '../host/project';

/** Three pages wide. Every page, the scene and the manifest differ from one version to the next. */
export function levelText(version) {
  const lights = [300, 1400, 2200].map((x) => ({ position: [x + 9 * version, 70], radius: 260 }));
  return sceneText({ size: [2400, 160], lights, layers: [{ id: 'floor', sprites: [{ image: 'rug.png' }] }] });
}

/** A hash of each file under a folder, by name. */
export function contents(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  const hash = (name) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  return Object.fromEntries(names.sort().map((name) => [name, hash(name)]));
}

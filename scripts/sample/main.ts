// Writes the sample levels, their art and the application's icon:  npm run sample
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { SAMPLE_NAMES } from '../../shared/host/samples';
import { pairedPath } from '../../shared/scene/pairing';
import { serialiseScene } from '../../shared/scene/serialise';
import { icon } from './icon';
import { LEVELS } from './levels';
import { toNormals, toPixels, toPng } from './pixels';
import { artPath } from './stage';

const resources = new URL('../../resources/', import.meta.url);

for (const sample of SAMPLE_NAMES) {
  const folder = new URL(`samples/${sample}/`, resources);
  const write = (path: string, content: string | Uint8Array): void => {
    const file = new URL(path, folder);
    mkdirSync(new URL('.', file), { recursive: true });
    writeFileSync(file, content);
  };
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of Object.entries(LEVELS[sample].models?.() ?? {})) write(path, content);
  for (const [name, art] of Object.entries(LEVELS[sample].art)) {
    const { relief, glow } = art;
    const path = artPath(name);
    write(path, toPng(toPixels(art)));
    if (relief) write(pairedPath(path, 'normalMap'), toPng(toNormals(toPixels({ ...art, at: relief }))));
    if (glow) write(pairedPath(path, 'emissiveMap'), toPng(toPixels({ ...art, at: glow })));
  }
  write(`${sample}.gloam.json`, serialiseScene(LEVELS[sample].build()));
}
writeFileSync(new URL('icon.png', resources), toPng(toPixels(icon)));

// Writes the sample level, its art and the application's icon:  npx tsx scripts/sample/main.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { serialiseScene } from '../../shared/scene/serialise';
import { icon } from './icon';
import { ART, buildCrypt } from './level';
import { toPng } from './pixels';
import { fileName } from './stage';

const resources = new URL('../../resources/', import.meta.url);
const crypt = new URL('samples/crypt/', resources);

mkdirSync(new URL('art/', crypt), { recursive: true });
for (const [name, art] of Object.entries(ART)) writeFileSync(new URL(`art/${fileName(name)}`, crypt), toPng(art));
writeFileSync(new URL('crypt.gloam.json', crypt), serialiseScene(buildCrypt()));
writeFileSync(new URL('icon.png', resources), toPng(icon));

import { writeFileSync } from 'node:fs';
import { sceneJsonSchema } from '../shared/scene/json-schema';

const file = new URL('../resources/scene.schema.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(sceneJsonSchema(), null, 2)}\n`);

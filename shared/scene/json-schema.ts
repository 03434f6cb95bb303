import * as z from 'zod';
import { sceneSchema } from './schema';

/** The JSON Schema of a scene file as people write it: ids and everything with a default are optional. */
export function sceneJsonSchema(): object {
  const schema = z.toJSONSchema(sceneSchema, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      jsonSchema.required &&= jsonSchema.required.filter((key) => key !== 'id');
      // Read-only describes the parsed scene; the file is there to be edited.
      delete jsonSchema.readOnly;
    },
  });
  return { title: 'Gloam scene', ...schema };
}

// One PNG to multiply the art by, and JSON that says where it lies.
import { splitByMode } from '../../../lighting/modes';
import type { Scene } from '../../../scene/schema';
import type { Exporter } from '../exporter';
import { flatLosses, overbrightTogether, withChosenLights } from '../flat/losses';
import { lightPicture, RGB_16, RGB_8 } from '../flat/picture';

const PICTURE = 'light.png';
/** Twice what most GPUs load. It also bounds the band of rows that is held in memory. */
const MAX_SIDE = 32_768;

function refuseIfTooLarge({ size, lighting }: Scene): void {
  const side = Math.ceil(Math.max(...size) / lighting.texelSize);
  if (side <= MAX_SIDE) return;
  throw new Error(
    `The image would be ${side} pixels a side, over the limit of ${MAX_SIDE}. Raise lighting.texelSize, or choose a target that has pages.`,
  );
}

/** A field a line, and a line for each item of a list of entities. */
function jsonText(fields: object, lists: Readonly<Record<string, readonly object[]>>): string {
  const lines = [
    ...Object.entries(fields).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`),
    ...Object.entries(lists).map(
      ([key, items]) => `  "${key}": [${items.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`,
    ),
  ];
  return `{\n${lines.join(',\n')}\n}\n`;
}

export const image: Exporter = {
  prepare(scene, settings) {
    refuseIfTooLarge(scene);
    return withChosenLights(scene, settings);
  },

  check: (scene, settings) => flatLosses(withChosenLights(scene, settings)),

  async write({ scene, settings, totalLight }) {
    const total = await totalLight();
    const last = total.places[total.places.length - 1];
    const area = { x: 0, y: 0, width: last.x + last.width, height: last.y + last.height };
    const picture = lightPicture(
      total,
      { area, pixelsPerTexel: 1, sharp: true },
      settings.bits === 16 ? RGB_16 : RGB_8,
    );
    const { origin, size, lighting, backgroundColor, hulls, markers, properties = {} } = scene;
    const { width, height, bits } = picture;
    const live = new Set(splitByMode(scene).live);
    const text = jsonText(
      {
        ...{ version: 1, image: PICTURE, width, height, bits, origin, size, texelSize: lighting.texelSize },
        ...{ filter: lighting.pixelLock ? 'nearest' : 'linear', backgroundColor, properties },
      },
      { lights: scene.lights.map((light) => ({ ...light, mode: live.has(light) ? 'live' : 'baked' })), hulls, markers },
    );
    return {
      files: [
        { path: PICTURE, content: picture },
        { path: 'light.json', content: text },
      ],
      warnings: await overbrightTogether(scene, total),
    };
  },
};

import { createLayer } from '../../scene/create';
import type { Layer } from '../../scene/schema';
import type { Context } from './context';
import { fittedSprites } from './fitting';
import type { Level } from './project';

/** The level's background image as a layer, if it has one. */
export async function backgroundLayers(level: Level, context: Context): Promise<Layer[]> {
  if (!level.bgRelPath) return [];
  const { path, size } = await context.image(level.bgRelPath);
  const look = { id: 'background-image', name: 'Background image', image: path, opacity: 1 };
  const refuse = (reason: string): void =>
    context.warn(`The background of "${level.identifier}" is not drawn: ${reason}.`);
  const pivot = [level.bgPivotX, level.bgPivotY] as const;
  const layer = createLayer({ id: 'background', name: look.name });

  if (level.bgPos === 'Repeat' && size) {
    const box = { position: [0, 0], size: [level.pxWid, level.pxHei] } as const;
    return [
      { ...layer, sprites: fittedSprites(look, { mode: 'Repeat', ...box, source: [0, 0, ...size], pivot }, refuse) },
    ];
  }
  if (!level.__bgPos) {
    refuse('LDtk saved no position for it');
    return [];
  }
  const { topLeftPx: position, scale, cropRect: source } = level.__bgPos;
  const drawn = [source[2] * scale[0], source[3] * scale[1]] as const;
  return [
    { ...layer, sprites: fittedSprites(look, { mode: 'Stretch', position, size: drawn, source, pivot }, refuse) },
  ];
}

import * as z from 'zod';

export const exportSchema = z.strictObject({
  target: z
    .enum(['gloam', 'image', 'phaser', 'pixi', 'godot3', 'godot4', 'tiled'])
    .default('gloam')
    .describe('The engine or format to export for.'),
  bits: z.literal([8, 16]).optional().describe('Bits for each channel of an `image` export. Default 8.'),
  blend: z
    .enum(['overlay', 'multiply'])
    .optional()
    .describe('How a `tiled` export darkens the map. Default "overlay"; "multiply" needs Tiled 1.12.'),
  bakeLive: z.boolean().optional().describe('An `image` or `tiled` export holds the live lights too, at rest.'),
});

export type ExportSettings = Readonly<z.output<typeof exportSchema>>;
export type TargetName = ExportSettings['target'];

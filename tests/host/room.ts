import { png } from './project';

/** A Tiled room of 8 × 3 cells of 16 pixels, with a wall down column 4. `gap` leaves out the wall's middle cell. */
export function roomMap({ gap = false, tileset = '../sets/stone.tsx' } = {}) {
  const rows = [1, gap ? 0 : 1, 1].map((tile) => `0,0,0,0,${tile},0,0,0`).join(',\n');
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="8" height="3" tilewidth="16" tileheight="16" backgroundcolor="#ffffff">
 <tileset firstgid="1" source="${tileset}"/>
 <layer id="1" name="Walls" width="8" height="3"><data encoding="csv">${rows}</data></layer>
</map>`;
}

export const STONE = `<tileset name="stone" tilewidth="16" tileheight="16" tilecount="1" columns="1">
 <image source="stone é.png" width="16" height="16"/>
</tileset>`;

export const roomFiles = () => ({
  'maps/room.tmx': roomMap(),
  'sets/stone.tsx': STONE,
  'sets/stone é.png': png(255, 16, 16),
});

// A bumpy floor with a normal map.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';

export const FLOOR = { id: 'slabs', image: 'floor.png', normalMap: 'floor_n.png', position: [0, 0] };

export function writeFloor(folder: string, [width, height]: readonly [number, number]): void {
  const art = new Uint8Array(3 * width * height).fill(200);
  const normals = new Uint8Array(art.length);
  for (let i = 0; i < width * height; i++) {
    const x = 0.5 * Math.sin((i % width) / 5);
    const y = 0.5 * Math.sin(Math.floor(i / width) / 3);
    const bytes = [x, y, Math.sqrt(1 - x * x - y * y)].map((part) => Math.round(127.5 * (1 + part)));
    normals.set(bytes, 3 * i);
  }
  writeFileSync(join(folder, FLOOR.image), encode({ width, height, channels: 3, data: art }));
  writeFileSync(join(folder, FLOOR.normalMap), encode({ width, height, channels: 3, data: normals }));
}

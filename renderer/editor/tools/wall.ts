import { hullPath, pathMachine } from './path';
import type { Tool } from './tool';

export const wallTool: Tool = {
  id: 'wall',
  label: 'Wall',
  key: 'W',
  hint: 'Drag one wall, or click its corners and press Enter. The first point closes a room. Shift keeps it straight.',
  start: pathMachine({ ...hullPath('Wall', false), dragged: (from, to) => [from, to] }),
};

import { hullPath, pathMachine } from './path';
import type { Tool } from './tool';

export const penTool: Tool = {
  id: 'pen',
  label: 'Pen',
  key: 'P',
  hint: 'Click to add points. The first point closes the hull, Enter ends an open wall, Backspace steps back.',
  start: pathMachine(hullPath('Hull', true)),
};

import { boxedMachine } from './boxed';
import type { Tool } from './tool';

export const rectangleTool: Tool = {
  id: 'rectangle',
  label: 'Rectangle hull',
  key: 'R',
  hint: 'Drag to draw a hull that casts shadows. Shift makes it square, Alt draws from the centre.',
  start: boxedMachine(({ minX, minY, maxX, maxY }) => [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
  ]),
};

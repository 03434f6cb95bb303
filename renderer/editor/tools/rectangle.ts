import { boxCorners } from '../../../shared/geometry/box';
import { boxedMachine } from './boxed';
import type { Tool } from './tool';

export const rectangleTool: Tool = {
  id: 'rectangle',
  label: 'Rectangle hull',
  key: 'R',
  hint: 'Drag to draw a hull that casts shadows. Shift makes it square, Alt draws from the centre.',
  start: boxedMachine(boxCorners),
};

import { ellipse } from '../../../shared/geometry/ellipse';
import { boxedMachine } from './boxed';
import type { Tool } from './tool';

export const ellipseTool: Tool = {
  id: 'ellipse',
  label: 'Ellipse hull',
  key: 'E',
  hint: 'Drag to draw a round hull. Shift makes it a circle, Alt draws from the centre.',
  start: boxedMachine(ellipse),
};

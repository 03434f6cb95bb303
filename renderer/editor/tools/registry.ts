import type { ToolId } from '../state';
import { ellipseTool } from './ellipse';
import { lightTool } from './light';
import { markerTool } from './marker';
import { penTool } from './pen';
import { prefabTool } from './prefab';
import { probeTool } from './probe';
import { propTool } from './prop';
import { rectangleTool } from './rectangle';
import { selectTool } from './select';
import { spriteTool } from './sprite';
import { BRUSH_TOOLS } from './terrain';
import { TILE_TOOLS } from './tiles';
import type { Tool } from './tool';
import { wallTool } from './wall';
import { zoneTool } from './zone';

/** Every tool, in toolbar order. */
export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  select: selectTool,
  light: lightTool,
  rectangle: rectangleTool,
  ellipse: ellipseTool,
  pen: penTool,
  wall: wallTool,
  zone: zoneTool,
  sprite: spriteTool,
  prefab: prefabTool,
  ...TILE_TOOLS,
  ...BRUSH_TOOLS,
  prop: propTool,
  probe: probeTool,
  marker: markerTool,
};

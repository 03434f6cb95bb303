import type { ToolId } from '../state';
import { lightTool } from './light';
import { penTool } from './pen';
import { rectangleTool } from './rectangle';
import { selectTool } from './select';
import { spriteTool } from './sprite';
import type { Tool } from './tool';

/** Every tool, in toolbar order. */
export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  select: selectTool,
  light: lightTool,
  rectangle: rectangleTool,
  pen: penTool,
  sprite: spriteTool,
};

import {
  Blend,
  BrickWall,
  Circle,
  Component,
  Crosshair,
  Image,
  ImagePlus,
  Lightbulb,
  MapPin,
  Mountain,
  MousePointer2,
  Paintbrush,
  PenTool,
  Square,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { ToolId } from '../editor/state';
import type { BrushToolId } from '../editor/tools/brush';
import type { TileToolId } from '../editor/tools/tile-stamp';
import { CommandButton } from './CommandButton';

/** In toolbar order. */
const ICONS: Record<Exclude<ToolId, TileToolId | BrushToolId | 'prop'> | 'tileBrush' | 'sculpt', LucideIcon> = {
  select: MousePointer2,
  light: Lightbulb,
  rectangle: Square,
  ellipse: Circle,
  pen: PenTool,
  wall: BrickWall,
  zone: Blend,
  sprite: Image,
  prefab: Component,
  tileBrush: Paintbrush,
  sculpt: Mountain,
  marker: MapPin,
  probe: Crosshair,
};

export function ToolBar(): ReactElement {
  return (
    <div className="tool-bar" role="group" aria-label="Tools">
      {Object.entries(ICONS).map(([id, icon]) => (
        <CommandButton key={id} id={`tool.${id}`} icon={icon} tipSide="right" />
      ))}
      <span className="divider" />
      <CommandButton id="image.place" icon={ImagePlus} tipSide="right" />
    </div>
  );
}

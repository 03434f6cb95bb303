import { Image, ImagePlus, Lightbulb, MousePointer2, PenTool, Square, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ToolId } from '../editor/state';
import { TOOLS } from '../editor/tools/registry';
import { CommandButton } from './CommandButton';

const ICONS: Record<ToolId, LucideIcon> = {
  select: MousePointer2,
  light: Lightbulb,
  rectangle: Square,
  pen: PenTool,
  sprite: Image,
};

export function ToolBar(): ReactElement {
  return (
    <div className="tool-bar" role="group" aria-label="Tools">
      {Object.values(TOOLS).map(({ id }) => (
        <CommandButton key={id} id={`tool.${id}`} icon={ICONS[id]} tipSide="right" />
      ))}
      <span className="divider" />
      <CommandButton id="image.place" icon={ImagePlus} tipSide="right" />
    </div>
  );
}

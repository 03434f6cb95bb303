import {
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  Grid2x2,
  PaintBucket,
  Paintbrush,
  Pipette,
  RotateCw,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { isTileTool } from '../../editor/tools/tiles';
import { CommandButton } from '../CommandButton';
import { useEditorState } from '../context';

/** The other tile tools, shown while one of them is in hand. */
export function TileBar(): ReactElement | null {
  if (!useEditorState((state) => isTileTool(state.tool))) return null;
  return (
    <div className="tool-bar across" role="group" aria-label="Tile tools">
      <CommandButton id="tool.tileBrush" icon={Paintbrush} />
      <CommandButton id="tool.tileRectangle" icon={Grid2x2} />
      <CommandButton id="tool.tileFill" icon={PaintBucket} />
      <CommandButton id="tool.tileEraser" icon={Eraser} />
      <CommandButton id="tool.tilePicker" icon={Pipette} />
      <span className="divider" />
      <CommandButton id="edit.tiles.flipX" icon={FlipVertical2} />
      <CommandButton id="edit.tiles.flipY" icon={FlipHorizontal2} />
      <CommandButton id="edit.tiles.turn" icon={RotateCw} />
    </div>
  );
}

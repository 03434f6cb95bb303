import { Move } from 'lucide-react';
import type { ReactElement } from 'react';
import { acceptShift, dismissShift } from '../../../shared/formats/link/shift';
import { useEditorState, useSession } from '../context';

const along = (distance: number, back: string, forth: string): string[] =>
  distance === 0 ? [] : [`${Math.abs(distance)} ${distance < 0 ? back : forth}`];

/** Shown after a resize of the map has moved its contents, until the user answers. */
export function ShiftOffer(): ReactElement | null {
  const { editor } = useSession();
  const shift = useEditorState((state) => state.scene.link?.shift);
  if (!shift) return null;
  const distance = [...along(shift[0], 'left', 'right'), ...along(shift[1], 'up', 'down')].join(' and ');
  return (
    <div className="notice warning" role="status">
      <Move size={15} />
      <p>The map’s contents moved {distance}. Move what you placed with them?</p>
      <button className="button" onClick={() => editor.edit(dismissShift, undefined, 'Stay in place')}>
        Leave in place
      </button>
      <button className="button primary" onClick={() => editor.edit(acceptShift, undefined, 'Move with the map')}>
        Move with the map
      </button>
    </div>
  );
}

import { Link2, PencilLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { overriddenFields } from '../../../shared/formats/link/listing';
import { useEditorState } from '../context';
import { settledScene } from '../session';

/** Marks the row of something that the linked map gives. */
export function MapMark({ id }: { id: string }): ReactElement {
  const scene = useEditorState(settledScene);
  const source = useEditorState((state) => state.source);
  const overridden = source !== null && overriddenFields(scene, source, id).length > 0;
  return (
    <span
      className="row-note"
      title={overridden ? 'From the map, with overrides' : 'From the map'}
      style={{ display: 'flex', color: overridden ? 'var(--accent)' : undefined }}
    >
      {overridden ? <PencilLine size={12} /> : <Link2 size={12} />}
    </span>
  );
}

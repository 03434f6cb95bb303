import { RotateCcw } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { isDerived } from '../../../shared/formats/link/ids';
import { overriddenFields } from '../../../shared/formats/link/listing';
import { resetOverrides } from '../../../shared/formats/link/resolve';
import { Button } from '../Button';
import { useEditorState, useSession } from '../context';
import { settledScene } from '../session';
import { Section } from './Section';

/** With more than this, what was changed is not looked up. */
const MAX_LISTED = 200;

/** A field of the file as the inspector calls it, where that differs. */
const LABELS: Partial<Record<string, string>> = {
  color: 'colour',
  colorKey: 'colour key',
  castsShadows: 'shadows',
  lightStrength: 'takes light',
  attachedTo: 'attached to',
  sortByY: 'sort by Y',
  flipX: 'flip X',
  flipY: 'flip Y',
};

/** Says which of the inspected things the linked map gives, what was changed in them, and offers the way back. */
export function FromMapSection({ items }: { items: readonly { readonly id: string }[] }): ReactElement | null {
  const { editor } = useSession();
  const source = useEditorState((state) => state.source);
  const scene = useEditorState(settledScene);
  const ids = useMemo(() => items.map(({ id }) => id).filter(isDerived), [items]);
  if (!source || !scene.link || ids.length === 0) return null;

  const fields =
    ids.length <= MAX_LISTED ? new Set(ids.flatMap((id) => overriddenFields(scene, source, id))) : undefined;
  const reset = (): void =>
    void editor.edit((now) => resetOverrides(now, source, new Set(ids)), undefined, 'Reset to map');
  const share = ids.length < items.length && <span className="muted">{`${ids.length} of ${items.length}`}</span>;
  return (
    <Section title="From the map" actions={share}>
      {fields?.size ? (
        <p className="overrides">Overridden: {[...fields].map((field) => LABELS[field] ?? field).join(', ')}</p>
      ) : (
        <p>Follows the map. Changes made here are kept as overrides.</p>
      )}
      {fields?.size !== 0 && (
        <div className="button-row">
          <Button label="Reset to map" icon={RotateCcw} look="quiet" onClick={reset} />
        </div>
      )}
    </Section>
  );
}

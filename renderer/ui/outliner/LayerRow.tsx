import { Eye, EyeOff, Grid3x3, Layers2, Lock, LockOpen, Monitor } from 'lucide-react';
import { useRef, useState, type ComponentProps, type ReactElement } from 'react';
import { isDerived } from '../../../shared/formats/link/ids';
import type { Layer } from '../../../shared/scene/schema';
import { Button, releaseFocus } from '../Button';
import { useSession } from '../context';
import { closeRules } from '../link/rules-panel';
import { MapMark } from './MapMark';
import { layerName } from './rows';
import { updateStack } from './stacks';

interface LayerRowProps {
  layer: Layer;
  active: boolean;
  /** The row's part in dragging layers into another order. */
  dragging: ComponentProps<'div'>;
}

export function LayerRow({ layer, active, dragging }: LayerRowProps): ReactElement {
  const { editor } = useSession();
  const [renaming, setRenaming] = useState(false);
  /** A rename that F2 began gives the focus back to the row. */
  const refocus = useRef(false);
  const name = layerName(layer);
  const change = (label: string, patch: Partial<Layer>): void =>
    void editor.edit((scene) => updateStack(scene, layer.id, patch), undefined, label);

  if (renaming) {
    return (
      <div className="row">
        <input
          className="input"
          aria-label="Layer name"
          autoFocus
          spellCheck={false}
          defaultValue={layer.name}
          onFocus={(event) => event.target.select()}
          onKeyDown={(event) => {
            const { key, currentTarget, nativeEvent } = event;
            if (nativeEvent.isComposing) return;
            if (key === 'Escape') currentTarget.value = layer.name;
            if (key !== 'Escape' && key !== 'Enter') return;
            // Or Enter would go on to press the row.
            event.preventDefault();
            currentTarget.blur();
          }}
          onBlur={(event) => {
            change('Rename layer', { name: event.target.value });
            setRenaming(false);
          }}
        />
      </div>
    );
  }

  const looks = [active && 'active', !layer.visible && 'off', !layer.locked && 'unlocked', dragging.className];
  return (
    <div {...dragging} className={['row', ...looks].filter(Boolean).join(' ')}>
      <button
        ref={(button) => {
          if (!button || !refocus.current) return;
          refocus.current = false;
          if (document.activeElement === document.body) button.focus();
        }}
        className="row-main"
        aria-current={active}
        title="Double-click to rename, drag to reorder"
        onClick={(event) => {
          releaseFocus(event);
          closeRules();
          editor.select([]);
          editor.set({ activeLayerId: layer.id });
        }}
        onDoubleClick={() => setRenaming(true)}
        onKeyDown={(event) => {
          if (event.key !== 'F2') return;
          setRenaming(true);
          refocus.current = true;
        }}
      >
        {layer.space === 'screen' ? <Monitor size={13} /> : layer.tiles ? <Grid3x3 size={13} /> : <Layers2 size={13} />}
        <span className="ellipsis">{name}</span>
        {layer.plane === 'foreground' && <span className="row-note">unlit</span>}
        {isDerived(layer.id) && <MapMark id={layer.id} />}
      </button>
      <Button
        label={`${layer.locked ? 'Unlock' : 'Lock'} ${name}`}
        icon={layer.locked ? Lock : LockOpen}
        look="small"
        onClick={() => change(layer.locked ? 'Unlock layer' : 'Lock layer', { locked: !layer.locked })}
      />
      <Button
        label={`${layer.visible ? 'Hide' : 'Show'} ${name}`}
        icon={layer.visible ? Eye : EyeOff}
        look="small"
        tipSide="right"
        onClick={() => change(layer.visible ? 'Hide layer' : 'Show layer', { visible: !layer.visible })}
      />
    </div>
  );
}

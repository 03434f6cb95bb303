import { ArrowDown, ArrowUp, Eye, EyeOff, Layers2, Monitor, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { createLayer } from '../../../shared/scene/create';
import { addLayer, moveLayer, removeLayer, updateLayer } from '../../../shared/scene/edits';
import type { Layer } from '../../../shared/scene/schema';
import { activeLayer } from '../../editor/state';
import { Button, releaseFocus } from '../Button';
import { useEditorState, useSession } from '../context';
import { settledScene } from '../session';
import { layerName, topmostFirst } from './rows';

function LayerRow({ layer, active }: { layer: Layer; active: boolean }): ReactElement {
  const { editor } = useSession();
  const name = layerName(layer);
  return (
    <div className={`row ${active ? 'active' : ''} ${layer.visible ? '' : 'off'}`}>
      <button
        className="row-main"
        aria-current={active}
        onClick={(event) => {
          releaseFocus(event);
          editor.select([]);
          editor.set({ activeLayerId: layer.id });
        }}
      >
        {layer.space === 'screen' ? <Monitor size={13} /> : <Layers2 size={13} />}
        <span className="ellipsis">{name}</span>
        <span className="row-note">{layer.plane === 'background' ? 'lit' : 'unlit'}</span>
      </button>
      <Button
        label={`${layer.visible ? 'Hide' : 'Show'} ${name}`}
        icon={layer.visible ? Eye : EyeOff}
        look="small"
        tipSide="right"
        onClick={() => editor.edit((scene) => updateLayer(scene, layer.id, { visible: !layer.visible }))}
      />
    </div>
  );
}

export function Layers(): ReactElement {
  const { editor } = useSession();
  const layers = useEditorState((state) => settledScene(state).layers);
  const activeId = useEditorState((state) => activeLayer(state)?.id);
  const listed = topmostFirst(layers);
  const place = listed.findIndex((layer) => layer.id === activeId);
  const active = listed[place];

  function add(): void {
    const layer = createLayer({ name: `Layer ${layers.length + 1}`, plane: active?.plane ?? 'background' });
    if (editor.edit((scene) => addLayer(scene, layer), [])) editor.set({ activeLayerId: layer.id });
  }

  /** Order counts only within a plane. */
  function swapWith(other: Layer | undefined): { disabled: boolean; onClick: () => void } {
    return {
      disabled: !active || other?.plane !== active.plane,
      onClick() {
        if (!active || !other) return;
        editor.set({ activeLayerId: active.id });
        editor.edit((scene) => moveLayer(scene, active.id, layers.indexOf(other)));
      },
    };
  }

  return (
    <section className="layers" aria-label="Layers">
      <div className="panel-head">
        <h2>Layers</h2>
        <Button label="Raise layer" icon={ArrowUp} look="small" {...swapWith(listed[place - 1])} />
        <Button label="Lower layer" icon={ArrowDown} look="small" {...swapWith(listed[place + 1])} />
        <Button
          label="Delete layer and its sprites"
          icon={Trash2}
          look="small"
          disabled={!active}
          onClick={() => active && editor.edit((scene) => removeLayer(scene, active.id), [])}
        />
        <Button label="Add layer" icon={Plus} look="small" onClick={add} />
      </div>
      <div className="list">
        {listed.length === 0 && <p className="empty">No layers yet</p>}
        {listed.map((layer) => (
          <LayerRow key={layer.id} layer={layer} active={layer === active} />
        ))}
      </div>
    </section>
  );
}

import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { stackId, withoutUpperSheets } from '../../../shared/formats/link/sheets';
import { createLayer } from '../../../shared/scene/create';
import { addLayer } from '../../../shared/scene/edits';
import type { Layer } from '../../../shared/scene/schema';
import { activeLayer } from '../../editor/state';
import { Button } from '../Button';
import { useEditorState, useSession } from '../context';
import { settledScene } from '../session';
import { VirtualList } from '../VirtualList';
import { LayerRow } from './LayerRow';
import { topmostFirst } from './rows';
import { moveStack, removeStack } from './stacks';

export function Layers(): ReactElement {
  const { editor } = useSession();
  const layers = useEditorState((state) => settledScene(state).layers);
  const activeId = useEditorState((state) => activeLayer(state)?.id);
  const [drag, setDrag] = useState<{ layer: Layer; over?: Layer }>();
  const listed = topmostFirst(withoutUpperSheets(layers));
  const place = listed.findIndex((layer) => stackId(layer.id) === stackId(activeId ?? ''));
  const active = listed[place];

  function add(): void {
    const layer = createLayer({ name: `Layer ${listed.length + 1}`, plane: active?.plane ?? 'background' });
    if (editor.edit((scene) => addLayer(scene, layer), [], 'Add layer')) editor.set({ activeLayerId: layer.id });
  }

  /** Moves a layer just past another in the list, and into that one's plane. */
  function movePast(layer: Layer, other: Layer): void {
    const side = listed.indexOf(other) < listed.indexOf(layer) ? 'over' : 'under';
    editor.set({ activeLayerId: layer.id });
    editor.edit((scene) => moveStack(scene, layer.id, side, other), undefined, 'Reorder layers');
  }

  const stepPast = (other: Layer | undefined): { disabled: boolean; onClick: () => void } => ({
    disabled: !active || other?.plane !== active.plane,
    onClick: () => active && other && movePast(active, other),
  });

  function dragging(layer: Layer): ComponentProps<'div'> {
    const side = drag && listed.indexOf(layer) < listed.indexOf(drag.layer) ? 'drop-above' : 'drop-below';
    return {
      draggable: true,
      className: drag?.over === layer && drag.layer !== layer ? side : '',
      onDragStart: () => setDrag({ layer }),
      onDragEnd: () => setDrag(undefined),
      onDragOver(event) {
        if (!drag) return;
        event.preventDefault();
        if (drag.over !== layer) setDrag({ ...drag, over: layer });
      },
      onDrop() {
        if (drag && drag.layer !== layer) movePast(drag.layer, layer);
        setDrag(undefined);
      },
    };
  }

  return (
    <section className="layers" aria-label="Layers">
      <div className="panel-head">
        <h2>Layers</h2>
        <Button label="Raise layer" icon={ArrowUp} look="small" {...stepPast(listed[place - 1])} />
        <Button label="Lower layer" icon={ArrowDown} look="small" {...stepPast(listed[place + 1])} />
        <Button
          label="Delete layer and its sprites"
          icon={Trash2}
          look="small"
          disabled={!active}
          onClick={() => active && editor.edit((scene) => removeStack(scene, active.id), [], 'Delete layer')}
        />
        <Button label="Add layer" icon={Plus} look="small" onClick={add} />
      </div>
      <VirtualList
        items={listed}
        reveal={place}
        empty="Tiles and sprites live on layers. Click + to add one."
        render={(layer) => (
          <LayerRow key={layer.id} layer={layer} active={layer === active} dragging={dragging(layer)} />
        )}
      />
    </section>
  );
}

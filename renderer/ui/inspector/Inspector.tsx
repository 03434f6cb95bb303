import { Copy, Trash2 } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { findEntities, type Entity } from '../../../shared/scene/entities';
import { activeLayer } from '../../editor/state';
import { CommandButton } from '../CommandButton';
import { useEditorState } from '../context';
import { settledScene } from '../session';
import { count } from '../wording';
import { HullFields, LightFields, SpriteFields } from './entities';
import { Section } from './Section';
import { LayerSection, LightingSection, SceneSection } from './settings';

const TITLES: Record<Entity['kind'], string> = { light: 'Light', hull: 'Hull', sprite: 'Sprite' };

function EntityFields({ entity }: { entity: Entity }): ReactElement {
  switch (entity.kind) {
    case 'light':
      return <LightFields light={entity.value} />;
    case 'hull':
      return <HullFields hull={entity.value} />;
    case 'sprite':
      return <SpriteFields sprite={entity.value} />;
  }
}

function summary(entities: readonly Entity[]): string {
  return Object.keys(TITLES)
    .flatMap((kind) => {
      const amount = entities.filter((entity) => entity.kind === kind).length;
      return amount === 0 ? [] : count(amount, kind);
    })
    .join(', ');
}

function SelectionSection(): ReactElement | null {
  const selection = useEditorState((state) => state.selection);
  const scene = useEditorState((state) => (state.selection.size > 1 ? settledScene(state) : state.scene));
  const layer = useEditorState(activeLayer);
  const entities = useMemo(() => findEntities(scene, selection), [scene, selection]);
  const [first] = entities;
  if (!first) return layer ? <LayerSection key={layer.id} layer={layer} /> : null;

  const actions = (
    <>
      <CommandButton id="edit.duplicate" icon={Copy} look="small" />
      <CommandButton id="edit.delete" icon={Trash2} look="small" />
    </>
  );
  return (
    <Section title={entities.length === 1 ? TITLES[first.kind] : 'Selection'} actions={actions}>
      {entities.length === 1 ? <EntityFields key={first.value.id} entity={first} /> : <p>{summary(entities)}</p>}
    </Section>
  );
}

export function Inspector(): ReactElement {
  return (
    <aside className="sidebar right" aria-label="Inspector">
      <SelectionSection />
      <LightingSection />
      <SceneSection />
    </aside>
  );
}

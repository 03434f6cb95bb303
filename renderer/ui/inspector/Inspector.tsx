import { Copy, Trash2 } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { CommandButton } from '../CommandButton';
import { useEditorState, useSession } from '../context';
import { TextField } from '../fields/text';
import { settledScene } from '../session';
import { count } from '../wording';
import { ArrangeButtons } from './Arrange';
import { bindEntities } from './binding';
import { HullFields, MarkerFields } from './entities';
import { LightFields } from './lights';
import { PrefabSection } from './Prefabs';
import { PropertyFields } from './PropertyFields';
import { Section } from './Section';
import { selectedByKind, type Selected } from './selection';
import { LayerSection, LightingSection, SceneSection } from './settings';
import { SpriteFields } from './sprites';
import { VerticesSection } from './Vertices';
import './inspector.css';

/** With more than this selected, the fields wait for a drag to end. */
const LIVE_SELECTION = 200;
const TITLES = { light: 'Light', hull: 'Hull', sprite: 'Sprite', marker: 'Marker' } as const;
type Kind = keyof typeof TITLES;

function KindFields({ kind, selected }: { kind: Kind; selected: Selected }): ReactElement {
  const { editor } = useSession();
  switch (kind) {
    case 'light':
      return <LightFields bind={bindEntities(editor, selected.light)} />;
    case 'hull':
      return <HullFields bind={bindEntities(editor, selected.hull)} />;
    case 'sprite':
      return <SpriteFields bind={bindEntities(editor, selected.sprite)} layers={selected.layers} />;
    case 'marker':
      return <MarkerFields bind={bindEntities(editor, selected.marker)} />;
  }
}

function SelectionSections({ selected }: { selected: Selected }): ReactElement {
  const { editor } = useSession();
  const kinds = (Object.keys(TITLES) as Kind[]).filter((kind) => selected[kind].length > 0);
  const all = ([] as Selected[Kind][number][]).concat(...kinds.map((kind) => selected[kind]));
  const bind = bindEntities(editor, all);
  const only = all.length === 1 ? all[0] : undefined;
  const actions = (
    <>
      <CommandButton id="edit.duplicate" icon={Copy} look="small" />
      <CommandButton id="edit.delete" icon={Trash2} look="small" />
    </>
  );
  return (
    <>
      <Section title={only ? 'Selection' : `${all.length.toLocaleString('en')} selected`} actions={actions}>
        <TextField label="Name" placeholder="Unnamed" {...bind.key('name')} />
        <ArrangeButtons many={!only} />
        <PropertyFields bind={bind} />
      </Section>
      {kinds.map((kind) => (
        <Section key={kind} title={only ? TITLES[kind] : count(selected[kind].length, kind)}>
          <KindFields kind={kind} selected={selected} />
        </Section>
      ))}
      {only && selected.hull[0] && <VerticesSection hull={selected.hull[0]} />}
      {selected.sprite.length > 0 && <PrefabSection sprites={selected.sprite} />}
    </>
  );
}

function Subject(): ReactElement {
  const selection = useEditorState((state) => state.selection);
  const scene = useEditorState((state) => (state.selection.size > LIVE_SELECTION ? settledScene(state) : state.scene));
  const selected = useMemo(() => selectedByKind(scene, selection), [scene, selection]);
  const first = selected.light[0] ?? selected.hull[0] ?? selected.sprite[0] ?? selected.marker[0];
  // The key drops half-typed text and refusals, which belong to the previous selection.
  return first ? <SelectionSections key={`${selection.size} ${first.id}`} selected={selected} /> : <LayerSection />;
}

export function Inspector(): ReactElement {
  return (
    <aside className="inspector" aria-label="Inspector">
      <Subject />
      <LightingSection />
      <SceneSection />
    </aside>
  );
}

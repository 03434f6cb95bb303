import { Copy, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { zoneOutline } from '../../editor/outlines';
import { selectedByKind, type Selected } from '../../editor/selection';
import type { EditorState, Snapshot } from '../../editor/state';
import { CommandButton } from '../CommandButton';
import { useEditorState, useSession } from '../context';
import { TextField } from '../fields/text';
import { count } from '../wording';
import { PropFields } from '../world/PropFields';
import { WorldSections } from '../world/WorldSections';
import { ArrangeButtons } from './Arrange';
import { bindEntities } from './binding';
import { MarkerFields, ZoneFields } from './entities';
import { FromMapSection } from './FromMap';
import { HullFields } from './hulls';
import { LightFields } from './lights';
import { PrefabSection } from './Prefabs';
import { ProbeSection } from './Probe';
import { PropertyFields } from './PropertyFields';
import { Section } from './Section';
import { LayerSection, LightingSection, SceneSection } from './settings';
import { SpriteFields } from './sprites';
import { VerticesSection } from './Vertices';
import './inspector.css';
import './folds.css';

/** With more than this selected, the fields wait for a drag to end. */
const LIVE_SELECTION = 200;
const TITLES = {
  light: 'Light',
  hull: 'Hull',
  zone: 'Zone',
  sprite: 'Sprite',
  marker: 'Marker',
  prop: 'Prop',
} as const;
type Kind = keyof typeof TITLES;
const KINDS = Object.keys(TITLES) as Kind[];

// One element for every selection, which React then has no need to render again.
const ACTIONS = (
  <>
    <CommandButton id="edit.duplicate" icon={Copy} look="small" />
    <CommandButton id="edit.delete" icon={Trash2} look="small" />
  </>
);

function KindFields({ kind, selected }: { kind: Kind; selected: Selected }): ReactElement {
  const { editor } = useSession();
  switch (kind) {
    case 'light':
      return <LightFields lights={bindEntities(editor, selected.light)} />;
    case 'hull':
      return <HullFields bind={bindEntities(editor, selected.hull)} />;
    case 'zone':
      return <ZoneFields bind={bindEntities(editor, selected.zone)} />;
    case 'sprite':
      return <SpriteFields bind={bindEntities(editor, selected.sprite)} layers={selected.layers} />;
    case 'prop':
      return <PropFields bind={bindEntities(editor, selected.prop)} />;
    case 'marker':
      return <MarkerFields bind={bindEntities(editor, selected.marker)} />;
  }
}

function SelectionSections({ selected }: { selected: Selected }): ReactElement {
  const { editor } = useSession();
  const linked = useEditorState((state) => state.scene.link !== undefined);
  const kinds = KINDS.filter((kind) => selected[kind].length > 0);
  const all = ([] as Selected[Kind][number][]).concat(...kinds.map((kind) => selected[kind]));
  const bind = bindEntities(editor, all);
  const only = all.length === 1 ? all[0] : undefined;
  const outline = only && (selected.hull[0] ?? selected.zone.map(zoneOutline)[0]);
  return (
    <>
      <Section title={only ? 'Selection' : `${all.length.toLocaleString('en')} selected`} actions={ACTIONS}>
        <TextField label="Name" placeholder="Unnamed" {...bind.key('name')} />
        <ArrangeButtons many={!only} />
        <PropertyFields bind={bind} />
      </Section>
      {linked && <FromMapSection items={all} />}
      {kinds.map((kind) => (
        <Section key={kind} title={only ? TITLES[kind] : count(selected[kind].length, kind)}>
          <KindFields kind={kind} selected={selected} />
        </Section>
      ))}
      {outline && <VerticesSection outline={outline} />}
      {selected.sprite.length > 0 && <PrefabSection sprites={selected.sprite} />}
    </>
  );
}

/**
 * `live` says that the gesture in progress, if any, is a field's. A drag on the canvas renders nothing here.
 * `children` go below a selection, but above the layer.
 */
function Subject({ live, children }: { live: boolean; children: ReactNode }): ReactElement {
  const shown = (state: EditorState): Snapshot =>
    live && state.selection.size <= LIVE_SELECTION ? state : (state.gestureStart ?? state);
  const selection = useEditorState((state) => shown(state).selection);
  const scene = useEditorState((state) => shown(state).scene);
  const selected = useMemo(() => selectedByKind({ scene, selection }), [scene, selection]);
  const anySelected = KINDS.some((kind) => selected[kind].length > 0);
  return (
    <>
      {anySelected && <SelectionSections selected={selected} />}
      {children}
      {!anySelected && <LayerSection live={live} />}
    </>
  );
}

export function Inspector(): ReactElement {
  const probing = useEditorState((state) => state.tool === 'probe');
  const outdoors = useEditorState(({ scene }) => scene.terrain !== undefined || scene.sun !== undefined);
  const [pressed, setPressed] = useState(false);
  return (
    <aside
      className="inspector"
      aria-label="Inspector"
      onGotPointerCapture={() => setPressed(true)}
      onLostPointerCapture={() => setPressed(false)}
    >
      {probing && <ProbeSection />}
      <Subject live={pressed}>{outdoors && <WorldSections />}</Subject>
      <LightingSection />
      {!outdoors && <WorldSections />}
      <SceneSection />
    </aside>
  );
}

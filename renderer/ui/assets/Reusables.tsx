import { ImageOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { removePrefab } from '../../../shared/scene/prefabs';
import { availablePresets, BUILT_IN_PRESETS, removePreset } from '../../../shared/scene/presets';
import type { Prefab, Preset } from '../../../shared/scene/schema';
import type { Edit } from '../../editor/store';
import { useEditorState, useSession } from '../context';
import { settledScene, type Session } from '../session';
import { count } from '../wording';
import { Picture, useBitmap } from './Picture';
import { Tile, TileGrid } from './TileGrid';

const labelOf = ({ name, id }: Prefab | Preset): string => name || id;

function matching<Item extends Prefab | Preset>(items: readonly Item[], query: string): Item[] {
  return items.filter((item) => labelOf(item).toLowerCase().includes(query));
}

function remove({ editor, store }: Session, label: string, removal: Edit): void {
  if (!editor.edit(removal, undefined, `Remove ${label}`)) return;
  editor.set({ prefabId: null, lightPreset: null });
  const shared = editor.getState().scene.project === undefined ? '' : ' Saving removes it from the project too.';
  store.setState({ notice: { tone: 'success', text: `Removed “${label}”. What was placed from it stays.${shared}` } });
}

function PrefabTile({ prefab }: { prefab: Prefab }): ReactElement {
  const session = useSession();
  const { editor } = session;
  const bitmap = useBitmap(prefab.sprite.image, prefab.sprite.colorKey);
  const armed = useEditorState((state) => state.tool === 'prefab' && state.prefabId === prefab.id);
  const label = labelOf(prefab);
  function arm(): void {
    editor.set({ prefabId: prefab.id });
    editor.setTool('prefab');
  }
  return (
    <Tile
      label={label}
      action={`Place ${label}`}
      detail={`${label}\n${count(prefab.hulls.length, 'hull')}, ${count(prefab.lights.length, 'light')}`}
      armed={armed}
      missing={bitmap === null}
      onClick={arm}
      onDrag={arm}
      remove={{
        label: `Remove ${label}`,
        run: () => remove(session, label, (scene) => removePrefab(scene, prefab.id)),
      }}
    >
      {bitmap && <Picture bitmap={bitmap} cell={prefab.sprite.source} />}
      {bitmap === null && <ImageOff size={20} strokeWidth={1.5} />}
    </Tile>
  );
}

export function Prefabs({ query }: { query: string }): ReactElement {
  const prefabs = useEditorState((state) => settledScene(state).prefabs);
  const shown = matching(prefabs, query);
  const empty =
    prefabs.length > 0 ? (
      <p>No prefab matches “{query}”.</p>
    ) : (
      <>
        <p>A prefab keeps a sprite, its hulls and its lights together, to place many times.</p>
        <p>Select a sprite and choose Create prefab in the inspector.</p>
      </>
    );
  return (
    <TileGrid
      count={shown.length}
      empty={empty}
      render={(index) => <PrefabTile key={shown[index]?.id} prefab={shown[index] as Prefab} />}
    />
  );
}

function PresetTile({ preset }: { preset: Preset }): ReactElement {
  const session = useSession();
  const { editor } = session;
  const armed = useEditorState((state) => state.tool === 'light' && state.lightPreset === preset.id);
  const label = labelOf(preset);
  function arm(lightPreset: string | null): void {
    editor.set({ lightPreset });
    editor.setTool('light');
  }
  // In CSS pixels. The square root keeps both a candle and the moon within the tile.
  const glow = Math.min(48, 8 + 1.4 * Math.sqrt(preset.radius));
  return (
    <Tile
      label={label}
      action={`Place ${label}`}
      detail={`${label}\nRadius ${preset.radius}, power ${preset.power}`}
      armed={armed}
      onClick={() => arm(armed ? null : preset.id)}
      onDrag={() => arm(preset.id)}
      remove={
        BUILT_IN_PRESETS.includes(preset)
          ? undefined
          : { label: `Remove ${label}`, run: () => remove(session, label, (scene) => removePreset(scene, preset.id)) }
      }
    >
      <span
        className="asset-glow"
        style={{ background: `radial-gradient(circle ${glow}px, ${preset.color} 8%, var(--canvas))` }}
      />
    </Tile>
  );
}

export function Presets({ query }: { query: string }): ReactElement {
  const shown = matching(useEditorState(useShallow((state) => availablePresets(settledScene(state)))), query);
  return (
    <TileGrid
      count={shown.length}
      empty={<p>No preset matches “{query}”.</p>}
      render={(index) => <PresetTile key={shown[index]?.id} preset={shown[index] as Preset} />}
    />
  );
}

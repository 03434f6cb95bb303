import { FolderSync, RotateCcw, SlidersHorizontal, Trash2, Unlink } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { listOverrides, type ListedOverride } from '../../../shared/formats/link/listing';
import { resetOverrides } from '../../../shared/formats/link/resolve';
import { sheetsOf, withoutUpperSheets } from '../../../shared/formats/link/sheets';
import type { SourceMap } from '../../../shared/formats/source-map';
import { findEntities } from '../../../shared/scene/entities';
import type { Scene } from '../../../shared/scene/schema';
import { Button, releaseFocus } from '../Button';
import { CommandButton } from '../CommandButton';
import { useEditorState, useSession, useSessionState } from '../context';
import { settledScene } from '../session';
import { VirtualList } from '../VirtualList';
import { count } from '../wording';
import './link.css';

function OverrideLine({ override, source }: { override: ListedOverride; source: SourceMap }): ReactElement {
  const { editor } = useSession();
  const { id, label, fields, removed, orphan } = override;
  const change = removed ? 'deleted' : fields.join(', ');
  const verb = orphan ? 'Forget' : 'Reset';
  function reset(scene: Scene): Scene {
    const sheets = orphan ? [] : sheetsOf(scene.layers, id).map((sheet) => sheet.id);
    return resetOverrides(scene, source, new Set([id, ...sheets]));
  }
  return (
    <div className={orphan ? 'row orphan' : 'row'}>
      <button
        className="row-main"
        title={
          orphan
            ? `${label} is no longer in the map. If it returns, this applies again: ${change}`
            : `${label}: ${change}`
        }
        onClick={(event) => {
          releaseFocus(event);
          editor.select(findEntities(editor.getState().scene, new Set([id])).map(({ value }) => value.id));
        }}
      >
        <span className="ellipsis">{label}</span>
        <span className="row-note ellipsis">{orphan ? 'orphan' : change}</span>
      </button>
      <Button
        label={`${verb} ${label}`}
        icon={orphan ? Trash2 : RotateCcw}
        look="small"
        onClick={() => editor.edit(reset, undefined, `${verb} override`)}
      />
    </div>
  );
}

function Overrides({ source }: { source: SourceMap }): ReactElement {
  const scene = useEditorState(settledScene);
  const overrides = useMemo(() => {
    const all = listOverrides(scene, source);
    return [...all.filter(({ orphan }) => orphan), ...withoutUpperSheets(all.filter(({ orphan }) => !orphan))];
  }, [scene, source]);
  const orphans = overrides.filter(({ orphan }) => orphan).length;
  return (
    <>
      <h3>Overrides {orphans > 0 && <span className="muted">({count(orphans, 'orphan')})</span>}</h3>
      <VirtualList
        items={overrides}
        empty="Changes that you make to the map’s lights, walls and layers are listed here."
        render={(override) => <OverrideLine override={override} source={source} />}
      />
    </>
  );
}

export function LinkPanel(): ReactElement {
  const path = useEditorState((state) => state.scene.link?.map);
  const source = useEditorState((state) => state.source);
  const error = useSessionState((state) => state.mapError);
  const warnings = useSessionState((state) => state.mapWarnings);
  return (
    <div className="link-panel">
      <p>
        {path} {source?.id && <span className="muted">· {source.name}</span>}
      </p>
      <div className="link-buttons">
        <CommandButton id="file.mapRules" icon={SlidersHorizontal} look="quiet" />
        <CommandButton id="file.relinkMap" icon={FolderSync} />
        <CommandButton id="file.detachMap" icon={Unlink} />
      </div>
      {error && <p className="field-error">{error}</p>}
      {warnings.length > 0 && (
        <section className="link-warnings" aria-label="Map warnings">
          <h3>{count(warnings.length, 'warning')}</h3>
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </section>
      )}
      {source && <Overrides source={source} />}
    </div>
  );
}

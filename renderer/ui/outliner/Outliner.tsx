import {
  ChevronDown,
  ChevronRight,
  Component,
  DoorClosed,
  DoorOpen,
  Image,
  MapPin,
  Pentagon,
  Spline,
  SquareDashed,
  Blend,
  Box,
} from 'lucide-react';
import { memo, useCallback, useEffect, useMemo, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { isDerived } from '../../../shared/formats/link/ids';
import type { Entity } from '../../../shared/scene/entities';
import { releaseFocus } from '../Button';
import { findCommand, runCommand } from '../commands';
import { useEditorState, useSession } from '../context';
import { settledScene } from '../session';
import { VirtualList } from '../VirtualList';
import { MapMark } from './MapMark';
import { entityName, idsBetween, outlinerRows, type GroupRow, type Rows } from './rows';

// Not a component: a pick can replace every row in view.
function iconOf(entity: Entity): ReactElement {
  if (entity.kind === 'light') return <span className="light-dot" style={{ color: entity.value.color }} />;
  if (entity.kind === 'sprite') return entity.value.prefab ? <Component size={13} /> : <Image size={13} />;
  if (entity.kind === 'marker') return entity.value.size ? <SquareDashed size={13} /> : <MapPin size={13} />;
  if (entity.kind === 'prop') return <Box size={13} />;
  if (entity.kind === 'zone') return <Blend size={13} />;
  if (entity.value.door) return entity.value.door === 'open' ? <DoorOpen size={13} /> : <DoorClosed size={13} />;
  return entity.value.open ? <Spline size={13} /> : <Pentagon size={13} />;
}

type LineProps = Entity & { selected: boolean; onPick: (id: string, event: MouseEvent<HTMLElement>) => void };

const EntityLine = memo(function EntityLine({ selected, onPick, ...entity }: LineProps): ReactElement {
  const session = useSession();
  const { id } = entity.value;
  const on = entity.kind === 'sprite' ? entity.layer.visible : !('enabled' in entity.value) || entity.value.enabled;

  return (
    <div className={`row nested ${selected ? 'selected' : ''} ${on ? '' : 'off'}`}>
      <button
        className="row-main"
        aria-pressed={selected}
        onClick={(event) => onPick(id, event)}
        onDoubleClick={() => runCommand(session, findCommand(session, 'view.fitSelection'))}
      >
        {iconOf(entity)}
        <span className="ellipsis">{entityName(entity)}</span>
        {entity.kind === 'marker' && entity.value.name && entity.value.name !== entity.value.type && (
          <span className="row-note yielding ellipsis" aria-hidden>
            {entity.value.type}
          </span>
        )}
        {isDerived(id) && <MapMark id={id} />}
      </button>
    </div>
  );
});

function GroupLine({ group, onToggle }: { group: GroupRow; onToggle: () => void }): ReactElement {
  return (
    <div className="row group">
      <button
        className="row-main"
        aria-expanded={group.open}
        onClick={(event) => {
          releaseFocus(event);
          onToggle();
        }}
      >
        {group.open ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
        <span className="ellipsis">{group.label}</span>
        <span className="row-note">{group.size.toLocaleString('en')}</span>
      </button>
    </div>
  );
}

/** Ctrl adds or removes a row, and Shift adds all since the last one selected. It never changes, so rows stay rendered. */
function usePick(rows: Rows): LineProps['onPick'] {
  const { editor } = useSession();
  const latest = useRef(rows);
  useEffect(() => void (latest.current = rows), [rows]);
  return useCallback(
    (id, event) => {
      releaseFocus(event);
      if (!event.shiftKey && !event.ctrlKey && !event.metaKey) return editor.select([id]);
      const { selection } = editor.getState();
      const others = [...selection].filter((other) => other !== id);
      if (selection.has(id)) return editor.select(others);
      const listed = latest.current;
      const from = event.shiftKey && others.length > 0 ? listed.indexOf(others[others.length - 1]) : -1;
      const between = from < 0 ? [] : idsBetween(listed, from, listed.indexOf(id));
      editor.select([...others, ...between.filter((other) => other !== id), id]);
    },
    [editor],
  );
}

export function Outliner(): ReactElement {
  const scene = useEditorState(settledScene);
  const selection = useEditorState((state) => (state.gestureStart ?? state).selection);
  const [filter, setFilter] = useState('');
  const [closed, setClosed] = useState<Readonly<Record<string, boolean>>>({});
  const rows = useMemo(() => outlinerRows(scene, (key) => !closed[key], filter), [scene, closed, filter]);
  const [only] = selection.size === 1 ? selection : [];
  const reveal = useMemo(() => (only === undefined ? -1 : rows.indexOf(only)), [rows, only]);
  const pick = usePick(rows);

  return (
    <>
      <input
        className="input"
        aria-label="Filter"
        placeholder="Filter by name"
        spellCheck={false}
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Escape') return;
          setFilter('');
          event.currentTarget.blur();
        }}
      />
      <VirtualList
        items={rows}
        reveal={reveal}
        empty={filter ? 'Nothing matches' : 'Nothing here yet. Choose the light tool and click the canvas.'}
        render={(row) =>
          row.kind === 'group' ? (
            <GroupLine group={row} onToggle={() => setClosed({ ...closed, [row.key]: row.open })} />
          ) : (
            <EntityLine {...row} onPick={pick} selected={selection.has(row.value.id)} />
          )
        }
      />
    </>
  );
}

import {
  FilePlus2,
  Flame,
  FolderOpen,
  Gamepad2,
  PackageOpen,
  Redo2,
  Rotate3d,
  Save,
  Search,
  Undo2,
} from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { isUnsaved } from '../editor/state';
import { CommandButton } from './CommandButton';
import { useEditorState, useSession, useSessionState } from './context';
import { MenuBar } from './palette/MenuBar';
import { ViewBar } from './ViewBar';

export function TopBar(): ReactElement {
  const { name, path } = useSessionState((state) => state.document);
  const { desktop } = useSession();
  const unsaved = useEditorState(isUnsaved);
  const hasTerrain = useEditorState((state) => state.scene.terrain !== undefined);
  useEffect(() => {
    document.title = `${unsaved ? '• ' : ''}${name} – Gloam`;
  }, [name, unsaved]);

  return (
    <header className="top-bar">
      <span className="brand">
        <Flame size={17} />
        <span>Gloam</span>
      </span>
      {!desktop && <MenuBar />}
      <span className="file-buttons">
        <span className="divider" />
        <CommandButton id="file.new" icon={FilePlus2} />
        <CommandButton id="file.open" icon={FolderOpen} />
        <CommandButton id="file.save" icon={Save} />
      </span>
      <CommandButton id="edit.undo" icon={Undo2} />
      <CommandButton id="edit.redo" icon={Redo2} />
      <div className="file-name" title={path ?? 'Not saved to a file yet'}>
        <span className="ellipsis">{name}</span>
        {unsaved && <span className="unsaved-mark" role="img" aria-label="Unsaved changes" />}
      </div>
      <ViewBar />
      <span className="divider" />
      <CommandButton id="help.palette" icon={Search} />
      {hasTerrain && <CommandButton id="view.preview3d" icon={Rotate3d} />}
      <CommandButton id="view.playLevel" icon={Gamepad2} look="quiet" />
      <CommandButton id="file.export" icon={PackageOpen} look="primary" />
    </header>
  );
}

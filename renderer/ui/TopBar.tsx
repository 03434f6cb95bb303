import {
  FilePlus2,
  Flame,
  FolderOpen,
  PackageOpen,
  Redo2,
  Save,
  SaveAll,
  Sun,
  Undo2,
  VectorSquare,
} from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { isUnsaved } from '../editor/state';
import { CommandButton } from './CommandButton';
import { useEditorState, useSessionState } from './context';

export function TopBar(): ReactElement {
  const { name, path } = useSessionState((state) => state.document);
  const unsaved = useEditorState(isUnsaved);
  useEffect(() => {
    document.title = `${unsaved ? '• ' : ''}${name} – Gloam`;
  }, [name, unsaved]);

  return (
    <header className="top-bar">
      <span className="brand">
        <Flame size={17} />
        Gloam
      </span>
      <CommandButton id="file.new" icon={FilePlus2} look="quiet" />
      <CommandButton id="file.open" icon={FolderOpen} look="quiet" />
      <CommandButton id="file.save" icon={Save} look="quiet" />
      <CommandButton id="file.saveAs" icon={SaveAll} look="quiet" />
      <span className="divider" />
      <CommandButton id="edit.undo" icon={Undo2} />
      <CommandButton id="edit.redo" icon={Redo2} />
      <div className="file-name" title={path ?? 'Not saved to a file yet'}>
        <span className="ellipsis">{name}</span>
        {unsaved && <span className="unsaved-mark" role="img" aria-label="Unsaved changes" />}
      </div>
      <CommandButton id="view.toggleLighting" icon={Sun} />
      <CommandButton id="view.toggleOverlay" icon={VectorSquare} />
      <span className="divider" />
      <CommandButton id="file.export" icon={PackageOpen} look="primary" />
    </header>
  );
}

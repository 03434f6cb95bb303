import { ArrowUp, File, Folder, House, Image } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import {
  withSceneExtension,
  type FolderEntry,
  type FolderListing,
  type PathPurpose,
  type PathRequest,
} from '../../../shared/host/paths';
import { messageOf } from '../../../shared/scene/error';
import { Button } from '../Button';
import { useSession } from '../context';
import { CANCEL } from '../files/prompts';
import type { Choice } from '../session';
import { VirtualList } from '../VirtualList';
import { Modal } from './Modal';
import { QuestionDialog } from './QuestionDialog';

const WORDING: Record<PathPurpose, { title: string; action: string; placeholder: string; empty: string }> = {
  open: { title: 'Open a scene', action: 'Open', placeholder: 'File name or path', empty: 'No scenes or maps here' },
  map: {
    title: 'Choose a map',
    action: 'Choose',
    placeholder: 'File name or path',
    empty: 'No Tiled or LDtk maps here',
  },
  model: { title: 'Choose a model', action: 'Choose', placeholder: 'File name or path', empty: 'No OBJ models here' },
  heightmap: {
    title: 'Choose a heightmap',
    action: 'Choose',
    placeholder: 'File name or path',
    empty: 'No PNG or RAW heightmaps here',
  },
  save: { title: 'Save the scene as', action: 'Save', placeholder: 'File name or path', empty: 'No scenes here' },
  image: {
    title: 'Choose an image',
    action: 'Choose',
    placeholder: 'File name or path',
    empty: 'No PNG, JPEG or WebP images here',
  },
  project: {
    title: 'Choose or name a project file',
    action: 'Link',
    placeholder: 'File name or path',
    empty: 'No project files here',
  },
  export: {
    title: 'Export into a folder',
    action: 'Export',
    placeholder: 'This folder, or name a new one',
    empty: 'No folders here',
  },
};

const REPLACE: Choice = { label: 'Replace', look: 'danger' };

function resolve(folder: string, typed: string): string {
  const absolute = /^([/\\]|[a-z]:[/\\])/i.test(typed);
  return absolute ? typed : `${folder}/${typed}`;
}

interface FilePickerProps {
  request: PathRequest;
  answer: (path?: string) => void;
}

/** The browser's stand-in for a native file dialog. */
export function FilePicker({ request, answer }: FilePickerProps): ReactElement {
  const { host } = useSession();
  const { purpose } = request;
  const wording = WORDING[purpose];
  const [wanted, setWanted] = useState({ folder: request.folder });
  const [listing, setListing] = useState<FolderListing>();
  const [address, setAddress] = useState(request.folder);
  const [name, setName] = useState(request.name ?? '');
  const [error, setError] = useState<string>();
  const [replacing, setReplacing] = useState<FolderEntry>();

  useEffect(() => {
    let current = true;
    host.listFolder(wanted.folder, purpose).then(
      (found) => {
        if (!current) return;
        setListing(found);
        setAddress(found.path);
        setError(undefined);
      },
      (failure: unknown) => current && setError(messageOf(failure)),
    );
    return () => {
      current = false;
    };
  }, [host, wanted, purpose]);

  function enter(folder: string | undefined): void {
    if (folder === undefined) return;
    setWanted({ folder });
    if (purpose !== 'save') setName(request.name ?? '');
  }

  async function saveTo(path: string): Promise<void> {
    const folder = path.replace(/[^/\\]*$/, '');
    // Without regard to case, as Windows and macOS compare names.
    const file = path.slice(folder.length).toLowerCase();
    const { entries } = await host.listFolder(folder, purpose);
    const existing = entries.find((entry) => entry.name.toLowerCase() === file);
    if (existing) setReplacing({ ...existing, path });
    else answer(path);
  }

  function accept(typed: string): void {
    const path = resolve(address, typed);
    if (purpose === 'save') saveTo(withSceneExtension(path)).catch((failure: unknown) => setError(messageOf(failure)));
    else if (purpose !== 'export' && listing?.entries.some((entry) => entry.kind === 'folder' && entry.name === typed))
      enter(path);
    else answer(path);
  }

  function renderEntry(entry: FolderEntry): ReactElement {
    const isFolder = entry.kind === 'folder';
    const FileIcon = purpose === 'image' ? Image : File;
    return (
      <div className={entry.name === name ? 'row selected' : 'row'}>
        <button
          className="row-main"
          // The second click of a double click on a folder would land on a row of the next listing.
          onClick={({ detail }) => {
            if (!isFolder && detail < 2) setName(entry.name);
            else if (!isFolder && entry.name === name) accept(name);
            else if (isFolder && detail < 2) enter(entry.path);
          }}
        >
          {isFolder ? <Folder size={14} /> : <FileIcon size={14} />}
          <span className="ellipsis">{entry.name}</span>
        </button>
      </div>
    );
  }

  return (
    <Modal title={wording.title} wide onDismiss={() => answer()}>
      {request.hint && <p className="muted">{request.hint}</p>}
      <div className="dialog-line">
        <Button
          label="Parent folder"
          icon={ArrowUp}
          disabled={!listing?.parent}
          onClick={() => enter(listing?.parent)}
        />
        <Button label="Home folder" icon={House} disabled={!listing} onClick={() => enter(listing?.home)} />
        <input
          className="input"
          aria-label="Folder"
          spellCheck={false}
          value={address}
          onChange={(event) => setAddress(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && enter(address)}
        />
      </div>
      <div className="picker-list">
        <VirtualList
          key={listing?.path}
          items={listing?.entries ?? []}
          empty={listing ? wording.empty : ''}
          render={renderEntry}
        />
      </div>
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
      <form
        className="dialog-line"
        onSubmit={(event) => {
          event.preventDefault();
          accept(name.trim());
        }}
      >
        <input
          className="input"
          aria-label="Name"
          autoFocus
          spellCheck={false}
          placeholder={wording.placeholder}
          value={name}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setName(event.target.value)}
        />
        <button type="button" className="button" onClick={() => answer()}>
          Cancel
        </button>
        <button className="button primary" disabled={purpose !== 'export' && name.trim() === ''}>
          {wording.action}
        </button>
      </form>
      {replacing && (
        <QuestionDialog
          question={{
            title: `Replace “${replacing.name}”?`,
            text: 'A file of that name is already in the folder.',
            choices: [CANCEL, REPLACE],
          }}
          answer={(choice) => (choice === REPLACE ? answer(replacing.path) : setReplacing(undefined))}
        />
      )}
    </Modal>
  );
}

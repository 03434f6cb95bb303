import { messageOf } from '../../../shared/scene/error';
import './start.css';
import { File, FilePlus, FolderOpen, LifeBuoy, MapIcon, Mountain, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Recovery } from '../../../shared/host/host';
import { sceneName } from '../../../shared/host/paths';
import { createScene } from '../../../shared/scene/create';
import { withLandscape } from '../../editor/world-commands';
import { useSession, useSessionState } from '../context';
import { Modal } from '../dialogs/Modal';
import { discardRecovery, newScene, openScene, recoverScene } from '../files/documents';
import { openMap } from '../files/maps';
import { warn } from '../session';
import { Samples } from './Samples';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function Card(props: { icon: LucideIcon; title: string; hint: string; onClick: () => unknown }): ReactElement {
  const { icon: Icon, title, hint, onClick } = props;
  return (
    <button className="start-card" onClick={() => void onClick()}>
      <Icon size={20} strokeWidth={1.5} />
      <strong>{title}</strong>
      <span className="muted">{hint}</span>
    </button>
  );
}

function RecoveryRow({ recovery }: { recovery: Recovery }): ReactElement {
  const session = useSession();
  return (
    <li className="start-recovery">
      <LifeBuoy size={18} strokeWidth={1.5} />
      <p>
        <strong>Unsaved changes to “{recovery.name}”</strong>
        <span className="muted" title={recovery.path}>
          {WHEN.format(recovery.time)} · {recovery.path ?? 'never saved'}
        </span>
      </p>
      <button className="button primary" onClick={() => void recoverScene(session, recovery)}>
        Recover
      </button>
      <button className="button" onClick={() => void discardRecovery(session, recovery)}>
        Discard
      </button>
    </li>
  );
}

function RecentFiles(): ReactElement | null {
  const session = useSession();
  const [paths, setPaths] = useState<readonly string[]>();
  useEffect(() => {
    session.host.recentFiles().then(setPaths, (error: unknown) => warn(session, messageOf(error)));
  }, [session]);
  return (
    <section className="start-recent">
      <h3>Recent</h3>
      {paths?.length === 0 && <p className="muted">Scenes that you open or save appear here.</p>}
      {paths?.map((path) => (
        <button key={path} title={path} onClick={() => void openScene(session, path)}>
          <File size={14} strokeWidth={1.75} />
          <strong>{sceneName(path.replace(/^.*[/\\]/, ''))}</strong>
          <span className="muted">{path.replace(/[/\\][^/\\]*$/, '')}</span>
        </button>
      ))}
    </section>
  );
}

/** Steps aside while a dialog is up, and comes back if the user backs out of it. */
export function StartScreen(): ReactElement | null {
  const session = useSession();
  const shown = useSessionState((state) => state.startScreen && !state.dialog);
  const recoveries = useSessionState((state) => state.recoveries);
  if (!shown) return null;
  const close = (): void => session.store.setState({ startScreen: false });
  return (
    <Modal title="Welcome to Gloam" wide onDismiss={close}>
      {recoveries.length > 0 && (
        <ul className="start-recoveries">
          {recoveries.map((recovery) => (
            <RecoveryRow key={recovery.id} recovery={recovery} />
          ))}
        </ul>
      )}
      <Samples />
      <div className="start-cards">
        <Card icon={FilePlus} title="New scene" hint="An empty room" onClick={() => newScene(session)} />
        <Card
          icon={Mountain}
          title="New landscape"
          hint="Terrain and a sun"
          onClick={() => newScene(session, withLandscape(createScene({ size: [1920, 1080] })))}
        />
        <Card icon={MapIcon} title="Light a map" hint="From Tiled or LDtk" onClick={() => openMap(session)} />
        <Card icon={FolderOpen} title="Open a scene" hint="A .gloam.json file" onClick={() => openScene(session)} />
      </div>
      <RecentFiles />
      <div className="dialog-actions">
        <button className="button" onClick={close}>
          Close
        </button>
      </div>
    </Modal>
  );
}

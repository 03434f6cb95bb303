import '@fontsource-variable/inter/index.css';
import { messageOf } from '../../shared/scene/error';
import './styles/base.css';
import './styles/dialogs.css';
import './styles/fields.css';
import './styles/layout.css';
import './styles/menus.css';
import './styles/panels.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { connectAssets } from './assets/connect';
import { listenForClipboard } from './clipboard';
import { listenForKeys } from './commands';
import { Failure } from './Failure';
import { keepWorkSafe } from './files/safety';
import { connectMenus } from './menus';
import { spareDividers } from './panels/dividers';
import { createSession, type Session } from './session';
import { loadWorkbench } from './workbench';
import { connectWorldFiles } from './world/loading';

async function open(host: Session['host']): Promise<Session> {
  const session = createSession(host, await host.start());
  loadWorkbench(session);
  listenForKeys(session);
  connectAssets(session);
  connectWorldFiles(session);
  listenForClipboard(session);
  connectMenus(session);
  keepWorkSafe(session);
  spareDividers();
  return session;
}

/** Fills the page with the editor, on the host's first document. */
export async function launch(host: Session['host']): Promise<void> {
  const root = createRoot(document.getElementById('root') as HTMLElement);
  try {
    root.render(<App session={await open(host)} />);
  } catch (error) {
    root.render(<Failure title="Gloam could not start" text={messageOf(error)} />);
  }
}

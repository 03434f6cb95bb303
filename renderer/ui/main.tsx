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
import { connectHost } from './host';
import { connectMenus } from './menus';
import { createSession } from './session';
import { loadWorkbench } from './workbench';
import { connectWorldFiles } from './world/loading';

const root = createRoot(document.getElementById('root') as HTMLElement);

async function start(): Promise<void> {
  const host = connectHost();
  const session = createSession(host, await host.start());
  loadWorkbench(session);
  listenForKeys(session);
  connectAssets(session);
  connectWorldFiles(session);
  listenForClipboard(session);
  connectMenus(session);
  keepWorkSafe(session);
  root.render(<App session={session} />);
}

start().catch((error: unknown) => root.render(<Failure title="Gloam could not start" text={messageOf(error)} />));

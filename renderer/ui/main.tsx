import '@fontsource-variable/inter/index.css';
import './styles/base.css';
import './styles/dialogs.css';
import './styles/fields.css';
import './styles/layout.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { listenForKeys } from './commands';
import { Failure } from './Failure';
import { guardClose } from './files/documents';
import { connectHost } from './host';
import { connectMenus } from './menus';
import { createSession, messageOf } from './session';

const root = createRoot(document.getElementById('root') as HTMLElement);

async function start(): Promise<void> {
  const host = connectHost();
  const session = createSession(host, await host.start());
  listenForKeys(session);
  connectMenus(session);
  guardClose(session);
  root.render(<App session={session} />);
}

start().catch((error: unknown) => root.render(<Failure title="Gloam could not start" text={messageOf(error)} />));

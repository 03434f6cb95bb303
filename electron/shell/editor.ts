import { homedir } from 'node:os';
import { app, dialog, Menu, type BrowserWindow } from 'electron';
import { DROP_BRIDGE, type DesktopEvent } from '../../shared/host/desktop';
import { startServer } from '../server/server';
import { describeError } from '../services/failures';
import { APP_ICON, PAGE_FOLDER, PRELOAD_SCRIPT, samplePath } from '../services/installation';
import { checkOpens } from '../services/scenes';
import { askAboutUnsaved, choosePath, offerReload } from './dialogs';
import { menuTemplate } from './menus';
import { sandboxedWindow } from './sandbox';

/** Opens a window on a server of its own. A file that cannot be read is reported, and the sample opens. */
export async function openEditor(file: string | undefined, port?: number): Promise<void> {
  try {
    if (file !== undefined) await checkOpens(file);
  } catch (error) {
    dialog.showErrorBox('Cannot open the scene', describeError(error));
    return openEditor(undefined, port);
  }

  const listeners = new Set<(event: DesktopEvent) => void>();
  const send = (event: DesktopEvent): void => listeners.forEach((listener) => listener(event));
  let menu: Menu | null = null;

  const server = await startServer({
    file,
    port,
    samplePath,
    pageFolder: PAGE_FOLDER,
    startFolder: documentsFolder(),
    desktop: {
      choosePath: (request) => choosePath(window, request),
      setMenus(menus) {
        const run = (command: string): void => send({ type: 'command', command });
        menu = Menu.buildFromTemplate(menuTemplate(menus, run, process.platform));
        showMenu();
      },
      listen(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    },
  });

  // Made after the server, whose failure would otherwise leave an empty window.
  const window: BrowserWindow = sandboxedWindow({
    title: 'Gloam',
    icon: APP_ICON,
    width: 1440,
    height: 900,
    minWidth: 900,
    minHeight: 560,
    backgroundColor: '#14151a',
    webPreferences: { preload: PRELOAD_SCRIPT },
  });

  /** macOS has one menu bar, for the window in front. Elsewhere each window has its own. */
  function showMenu(): void {
    if (process.platform !== 'darwin') window.setMenu(menu);
    else if (menu && window.isFocused()) Menu.setApplicationMenu(menu);
  }

  window.webContents.ipc.handle(DROP_BRIDGE, ({ senderFrame }, path: unknown) =>
    // The path is empty for a file that is not on disk.
    senderFrame === window.webContents.mainFrame && typeof path === 'string' && path ? server.allow(path) : undefined,
  );
  if (process.platform === 'darwin') window.on('focus', showMenu);
  window.on('closed', () => server.close());
  // The page objects to unloading while it has unsaved work, and closes itself once that is saved or dropped.
  window.webContents.on('will-prevent-unload', () => {
    const answer = askAboutUnsaved(window);
    if (answer !== 'cancel') send({ type: `${answer}-and-close` });
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(window, reason);
  });
  await window.loadURL(server.url).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error;
  });
}

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    // An account need not have one.
    return homedir();
  }
}

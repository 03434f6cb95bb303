import { app } from 'electron';
import type { RenderPage } from '../services/render';
import { sandboxedWindow } from './sandbox';

/** The page that --render draws in. */
export async function openHiddenPage(url: string): Promise<RenderPage> {
  await app.whenReady();
  app.dock?.hide();
  const window = sandboxedWindow({ show: false, webPreferences: { backgroundThrottling: false } });
  const gone = new Promise<void>((resolve) => {
    window.once('closed', () => resolve());
    window.webContents.once('render-process-gone', () => resolve());
  });
  await window.loadURL(url);
  return {
    gone,
    close() {
      if (!window.isDestroyed()) window.destroy();
      return gone;
    },
  };
}

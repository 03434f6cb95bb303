// The shell's own logic, against a small model of Electron. electron.test.ts runs the real one.
import { EventEmitter } from 'node:events';
import { relative, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { client, project, sceneText } from '../host/project';

// Should the mock ever miss, this stops the real package from downloading its binary.
process.env.ELECTRON_OVERRIDE_DIST_PATH = 'none';

/** Starts the shell as `electron --inspect=0 . ARGS` would. `ready` is for the test to call. */
async function launch(args, { isFirst = true } = {}) {
  const windows = [];
  let ready;
  const whenReady = new Promise((resolve) => (ready = resolve));
  const app = Object.assign(new EventEmitter(), {
    commandLine: { appendSwitch() {} },
    whenReady: () => whenReady,
    getPath() {
      throw new Error('No such folder');
    },
    setPath() {},
    requestSingleInstanceLock: vi.fn(() => isFirst),
    exit: vi.fn(),
    quit: vi.fn(),
  });
  class BrowserWindow extends EventEmitter {
    webContents = Object.assign(new EventEmitter(), {
      ipc: { handle() {} },
      session: { setPermissionRequestHandler() {}, setPermissionCheckHandler() {} },
      setWindowOpenHandler() {},
    });
    reload = vi.fn();
    async loadURL(url) {
      this.path = (await client(url).ask('start')).document.path;
      windows.push(this);
    }
  }
  const dialog = { showErrorBox: vi.fn(), showMessageBox: async () => ({ response: 0 }) };
  vi.resetModules();
  vi.doMock('electron', () => ({ app, dialog, BrowserWindow, Menu: { setApplicationMenu() {} } }));
  vi.doMock('../../electron/services/installation', async (original) => ({
    ...(await original()),
    PAGE_FOLDER: resolve('dist/page'),
  }));
  const { argv } = process;
  Object.assign(process, { defaultApp: true, argv: ['electron', '--inspect=0', '.', ...args] });
  await import('../../electron/shell/main');
  process.argv = argv;
  onTestFinished(() => windows.forEach((window) => window.emit('closed')));
  return { app, windows, ready, paths: expect.poll(() => windows.map(({ path }) => path), { timeout: 30_000 }) };
}

const scenes = () => project({ 'a.gloam.json': sceneText(), 'b.gloam.json': sceneText() });

test('a second launch sends its file to the first, whose crashed page can start again', async () => {
  const { path } = scenes();
  const first = await launch([path('a.gloam.json')]);
  first.ready();
  const second = await launch([relative('.', path('b.gloam.json'))], { isFirst: false });
  expect(second.app.exit).toHaveBeenCalledWith(0);
  await vi.waitUntil(() => first.windows.length, 30_000);
  first.app.emit('second-instance', {}, [], '', second.app.requestSingleInstanceLock.mock.calls[0][0]);
  await first.paths.toEqual([path('a.gloam.json'), path('b.gloam.json')]);

  first.windows[0].webContents.emit('render-process-gone', {}, { reason: 'oom' });
  await expect.poll(() => first.windows[0].reload).toHaveBeenCalled();
  first.app.emit('window-all-closed');
  expect(first.app.quit).toHaveBeenCalled();
});

test('a file that macOS names before the app is ready opens in place of the sample', async () => {
  const { path } = scenes();
  const { app, ready, paths } = await launch([]);
  app.emit('open-file', { preventDefault() {} }, path('b.gloam.json'));
  ready();
  await paths.toEqual([path('b.gloam.json')]);
});

test('a batch run takes no lock, waits for no display, and ends with its status', async () => {
  const { app } = await launch(['--check', scenes().path('a.gloam.json')]);
  await expect.poll(() => app.exit, { timeout: 30_000 }).toHaveBeenCalledWith(0);
  expect(app.requestSingleInstanceLock).not.toHaveBeenCalled();
});

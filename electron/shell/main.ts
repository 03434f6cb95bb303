import { app, Menu } from 'electron';
import { run } from '../cli/run';
import { withoutChromiumSwitches } from '../cli/switches';
import { openHiddenPage } from './hidden-page';
import { listenForFiles } from './launch';

// Without this, a machine with no GPU has no WebGL. Only Gloam's own pages are ever loaded.
app.commandLine.appendSwitch('enable-unsafe-swiftshader');
Menu.setApplicationMenu(null);
// Electron would quit with its last window, and so before --render has written its picture.
app.on('window-all-closed', () => undefined);
// A reader that has seen enough, such as `head`, must not stop a bake.
process.stdout.on('error', () => undefined);

// Switches may come before the app's folder, as in `electron --inspect .`.
const args = withoutChromiumSwitches(process.argv).slice(process.defaultApp ? 2 : 1);

// No top-level await: `ready` does not fire until this module has finished.
void run(args, { openPage: openHiddenPage, openEditor: listenForFiles() }).then((status) => {
  // Pipes can be asynchronous, so let the results out first.
  if (status !== undefined) process.stdout.write('', () => app.exit(status));
});

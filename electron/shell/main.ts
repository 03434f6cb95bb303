import { app, dialog, Menu } from 'electron';
import { run } from '../cli/run';
import { describeError } from '../services/files';
import { openEditor } from './editor';
import { openHiddenPage } from './hidden-page';
import { withoutChromiumSwitches } from './switches';

// Without this, a machine with no GPU has no WebGL. Only Gloam's own pages are ever loaded.
app.commandLine.appendSwitch('enable-unsafe-swiftshader');
Menu.setApplicationMenu(null);

// macOS names files by event, and sends those of the launch before `ready`.
let editing = false;
const launchFiles: string[] = [];
app.on('open-file', (event, file) => {
  event.preventDefault();
  if (!editing) launchFiles.push(file);
  else openEditor(file).catch((error: unknown) => dialog.showErrorBox('Gloam', describeError(error)));
});

// Closing the hidden window of --render must not end the app before the picture is written.
app.on('window-all-closed', () => {
  if (editing) app.quit();
});

// No top-level await: `ready` does not fire until this module has finished.
void run(withoutChromiumSwitches(process.argv.slice(process.defaultApp ? 2 : 1)), {
  openPage: openHiddenPage,
  async openEditor({ file, port }) {
    await app.whenReady();
    editing = true;
    await openEditor(file ?? launchFiles.shift(), port);
    for (const other of launchFiles) await openEditor(other);
  },
}).then((status) => {
  // Pipes can be asynchronous, so let the results out first.
  if (status !== undefined) process.stdout.write('', () => app.exit(status));
});

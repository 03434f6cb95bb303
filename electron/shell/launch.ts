import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, dialog } from 'electron';
import type { EditorCall } from '../cli/arguments';
import { dataFolder } from '../services/data-folder';
import { describeError } from '../services/failures';
import { openEditor } from './editor';

/** What a later launch sends to the first. Its arguments would arrive reordered, and relative to another folder. */
type Request = Pick<EditorCall, 'file' | 'port'>;

/** Call it before `ready`. Returns the function that starts editing; a batch run never calls that, and takes no lock. */
export function listenForFiles(): (call: EditorCall) => Promise<void> {
  keepProfileWithData();
  // macOS names files by event, and sends those of the launch before `ready`.
  let waiting: string[] | undefined = [];
  app.on('open-file', (event, file) => {
    event.preventDefault();
    if (waiting) waiting.push(file);
    else openAnother({ file, port: undefined });
  });

  return async ({ file, port }) => {
    const request: Request = { file: file && resolve(file), port };
    // As text, since the data may not hold undefined.
    if (!app.requestSingleInstanceLock({ request: JSON.stringify(request) })) return app.exit(0);
    app.on('second-instance', (_event, _arguments, _folder, data) =>
      openAnother(JSON.parse((data as { request: string }).request) as Request),
    );
    app.on('window-all-closed', () => app.quit());
    await app.whenReady();
    const [first, ...others] = new Set([request.file ?? [], waiting ?? []].flat());
    waiting = undefined;
    await openEditor(first, port).catch((error: unknown) => {
      // A launch from the desktop has no terminal to print to.
      report(error);
      throw error;
    });
    for (const other of others) openAnother({ file: other, port: undefined });
  };
}

function openAnother({ file, port }: Request): void {
  openEditor(file, port).catch(report);
}

function report(error: unknown): void {
  dialog.showErrorBox('Cannot open the editor', describeError(error));
}

/** Chromium's caches and the lock get a folder of their own, which follows `GLOAM_DATA`. */
function keepProfileWithData(): void {
  const folder = join(dataFolder(), 'chromium');
  try {
    mkdirSync(folder, { recursive: true });
    app.setPath('userData', folder);
  } catch {
    // Electron's own place will do. The editor warns of a data folder that it cannot write.
  }
}

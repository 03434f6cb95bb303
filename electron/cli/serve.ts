import { spawn } from 'node:child_process';
import { startServer } from '../server/server';
import { PAGE_FOLDER, samplePath } from '../services/installation';
import { checkOpens } from '../services/scenes';
import type { EditorCall } from './arguments';

const OPENERS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Serves the editor to a browser. The server keeps the process alive after this returns. */
export async function serveEditor({ file, port, open }: EditorCall): Promise<void> {
  // A bad file is reported here, to the terminal that named it.
  if (file !== undefined) await checkOpens(file);
  const { url } = await startServer({
    file,
    port,
    samplePath,
    pageFolder: PAGE_FOLDER,
    startFolder: process.cwd(),
  });
  console.log(url);
  if (process.stderr.isTTY) console.error('The editor is at that address. Ctrl+C stops it.');
  if (!open) return;
  const [program = 'xdg-open', ...args] = OPENERS[process.platform] ?? [];
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('gloam: could not open a browser; open the address yourself'))
    .unref();
}

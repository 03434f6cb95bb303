import { onTestFinished } from 'vitest';
import { startServer } from '../../electron/server/server';
import { client } from './project';

/** Starts a server in this process, on a file or a new scene. */
export async function launch(folder, file) {
  const samplePath = (name) => `resources/samples/${name}/${name}.gloam.json`;
  const options = { file: file && folder.path(file), samplePath, startFolder: folder.root, pageFolder: folder.root };
  const server = await startServer(options);
  onTestFinished(() => server.close());
  const api = client(server.url);
  const opened = await api.ask(file ? 'start' : 'create');
  const { id } = opened.document ?? opened;

  async function drop(name, bytes) {
    const body = new FormData();
    body.set('json', JSON.stringify({ id, name }));
    body.set('file', new Blob([bytes]));
    return (await fetch(`${api.origin}/api/import-image`, { method: 'POST', headers: api.headers, body })).json();
  }

  async function watch() {
    const reader = (await api.post('watch', { id })).body.pipeThrough(new TextDecoderStream()).getReader();
    return async () => JSON.parse((await reader.read()).value);
  }
  return { ...api, id, opened, drop, watch };
}

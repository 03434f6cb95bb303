import { unpack } from '../../shared/host/transfer';
import type { SourceMap } from '../../shared/formats/source-map';
import { DROP_BRIDGE, type DesktopEvent } from '../../shared/host/desktop';
import type { CloseGuard, ExportEvent, FileEvent, Host, Startup } from '../../shared/host/host';

/** Reads an answer that is one JSON value a line, as it arrives. */
async function* readLines<Value>(response: Response): AsyncGenerator<Value> {
  if (!response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (pending + chunk.value).split('\n');
    pending = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line) as Value;
  }
}

/** A Blob goes as a part of a form, which the browser sends without copying it through the page's thread. */
function encode(body: object): string | FormData {
  const blob = Object.entries(body).find((entry): entry is [string, Blob] => entry[1] instanceof Blob);
  if (!blob) return JSON.stringify(body);
  const form = new FormData();
  form.set('json', JSON.stringify({ ...body, [blob[0]]: undefined }));
  form.set(...blob);
  return form;
}

async function post(call: string, body: object = {}, signal?: AbortSignal): Promise<Response> {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  const response = await fetch(`/api/${call}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
    body: encode(body),
    signal: signal ?? null,
  }).catch((cause: unknown) => {
    signal?.throwIfAborted();
    throw new Error('Gloam is no longer running. Your changes are still in this page.', { cause });
  });
  if (!response.ok) throw new Error(((await response.json()) as { error: string }).error);
  return response;
}

async function ask<Answer>(call: string, body?: object): Promise<Answer> {
  return (await (await post(call, body)).json()) as Answer;
}

/** The page's side of the loopback server. Call it once. */
export function connectHost(): Host<SourceMap> {
  let startup: Promise<Startup> | undefined;
  let closeGuard: CloseGuard | undefined;
  let runCommand: ((command: string) => void) | undefined;

  function start(): Promise<Startup> {
    startup ??= ask<Startup>('start').then((answer) => {
      if (answer.desktop) void followDesktop();
      return answer;
    });
    return startup;
  }

  async function followDesktop(): Promise<void> {
    for await (const event of readLines<DesktopEvent>(await post('desktop-events'))) {
      if (event.type === 'command') {
        if (!runInTextField(event.command)) runCommand?.(event.command);
        continue;
      }
      if (event.type === 'discard-and-close') await closeGuard?.discard();
      else if (!(await closeGuard?.save())) continue;
      closeGuard = undefined;
      window.close();
    }
  }

  window.addEventListener('beforeunload', (event) => {
    if (closeGuard?.isUnsaved()) event.preventDefault();
  });

  return {
    start,
    createDocument: () => ask('create'),
    open: (path) => ask('open', { path }),
    save: (id, text, options) => ask('save', { id, text, ...options }),
    openSample: (name) => ask('sample', { name }),
    recentFiles: () => ask('recent'),
    close: (id) => ask('close', { id }),
    autosave: (id, text) => ask('autosave', { id, text }),
    recoveries: () => ask('recoveries'),
    recover: (id) => ask('recover', { id }),
    discardRecovery: (id) => ask('discard-recovery', { id }),
    setPreference: (name, value) => ask('preference', { name, value }),
    linkProject: (id, path) => ask('link-project', { id, path }),
    readProject: (id, project) => ask('read-project', { id, project }),
    shareToProject: (id, text) => ask('share-to-project', { id, text }),
    linkMap: (id, path) => ask('link-map', { id, path }),
    readMap: async (id, map, level) => unpack(await (await post('read-map', { id, map, level })).arrayBuffer()),
    copyImages: (id, images) => ask('copy-images', { id, images }),
    pasteImages: (id, images) => ask('paste-images', { id, images }),
    checkImages: (id, images) => ask('check-images', { id, images }),
    listImages: (id) => ask('list-images', { id }),
    importImage: (id, file) => ask('import-image', { id, name: file.name, file }),
    listFolder: (folder, purpose) => ask('list', { folder, purpose }),
    addImage: (id, path) => ask('add-image', { id, path }),
    addWorldFile: (id, path) => ask('add-world-file', { id, path }),
    importWorldFiles: (id, files) =>
      ask('import-world-files', {
        id,
        files: files.map(({ name, size }) => ({ name, size })),
        file: new Blob([...files]),
      }),
    readWorldFile: async (id, path) => new Uint8Array(await (await post('world-file', { id, path })).arrayBuffer()),
    readImage: async (id, image) => (await post('image', { id, image })).blob(),

    watch(id, listener) {
      const stop = new AbortController();
      const follow = async (): Promise<void> => {
        for await (const event of readLines<FileEvent>(await post('watch', { id }, stop.signal))) listener(event);
      };
      // If the server is gone, the next save or autosave says so.
      follow().catch(() => undefined);
      return () => stop.abort();
    },

    async choosePath(request, pickInPage) {
      if ((await start()).desktop) return (await ask<{ path?: string }>('dialog', request)).path;
      const path = await pickInPage(request);
      if (path === undefined) return undefined;
      return (await ask<{ path: string }>('pick', { purpose: request.purpose, path })).path;
    },

    async chooseDropped(id, file) {
      const bridge = Reflect.get(window, DROP_BRIDGE) as ((file: object) => Promise<string | undefined>) | undefined;
      if (bridge) return bridge(file);
      const { name, size, lastModified } = file;
      return (await ask<{ path?: string }>('find-dropped', { id, name, size, lastModified })).path;
    },

    lastExportFolder: async (id) => (await ask<{ folder?: string }>('last-export', { id })).folder,

    async exportBake(id, text, folder, { link, onProgress, signal } = {}) {
      const response = await post('export', { id, text, folder, link }, signal);
      for await (const event of readLines<ExportEvent>(response)) {
        if (event.type === 'done') return event.result;
        if (event.type === 'failed') throw new Error(event.error);
        onProgress?.(event.done, event.total);
      }
      throw new Error('The export stopped before it finished.');
    },

    setMenus(menus, onCommand) {
      runCommand = onCommand;
      void start().then(({ desktop }) => (desktop ? post('menus', { menus }) : undefined));
    },

    guardClose(guard) {
      closeGuard = guard;
      return () => {
        if (closeGuard === guard) closeGuard = undefined;
      };
    },
  };
}

/** Undo, Redo and Select All in a native menu belong to a text field while one has the focus. */
function runInTextField(command: string): boolean {
  const action = /^edit\.(undo|redo|selectAll)$/.exec(command)?.[1];
  if (!action || !document.activeElement?.matches('input:read-write, textarea')) return false;
  document.execCommand(action);
  return true;
}

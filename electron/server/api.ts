import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { stream } from 'hono/streaming';
import * as z from 'zod';
import type { Desktop, Menu } from '../../shared/host/desktop';
import type { ExportEvent, Startup } from '../../shared/host/host';
import { PATH_PURPOSES, type PathPurpose } from '../../shared/host/paths';
import { SAMPLE_NAMES } from '../../shared/host/samples';
import { pack } from '../../shared/host/transfer';
import type { SceneDocument } from '../services/document';
import { describeError } from '../services/failures';
import { listFolder } from '../services/folders';
import { readPreferences, setPreference } from '../services/preferences';
import { checkOffered, listRecoveries, removeRecovery } from '../services/recovery';
import type { Workspace } from '../services/workspace';
import { binary, callsOf, events, type On } from './calls';

const id = z.string();
const path = z.string().min(1);
const text = z.string();
const purpose = z.enum(PATH_PURPOSES);
const menuItem = z.object({
  command: z.string(),
  label: z.string(),
  shortcut: z.string().exactOptional(),
  enabled: z.boolean().exactOptional(),
  checked: z.boolean().exactOptional(),
});
const menu: z.ZodType<Menu> = z.object({
  label: z.string(),
  items: z.array(z.union([menuItem, z.literal('separator')])),
});

interface Calls {
  readonly workspace: Workspace;
  readonly on: On;
  readonly documentOf: (body: { readonly id: string }) => SceneDocument;
  /** Gives the path back if the user chose it for one of these uses, and throws if not. */
  readonly chosen: (path: string, ...uses: PathPurpose[]) => string;
}

/** The calls behind `Host`, each a POST of JSON. */
export function createApi(workspace: Workspace, desktop: Desktop | undefined): Hono {
  const api = new Hono();
  const calls: Calls = {
    workspace,
    on: callsOf(api),
    documentOf: (body) => workspace.document(body.id),
    chosen(wanted, ...uses) {
      if (uses.some((use) => workspace.wasChosen(use, wanted))) return wanted;
      throw new HTTPException(403, { message: `${wanted} was not chosen in a dialog.` });
    },
  };
  workspaceCalls(calls, desktop !== undefined);
  linkCalls(calls);
  artCalls(calls);
  exportCalls(calls);
  if (desktop) desktopCalls(calls, desktop);
  else pickerCalls(calls);
  return api;
}

function workspaceCalls({ workspace, on, documentOf, chosen }: Calls, desktop: boolean): void {
  on('start', {}, async (): Promise<Startup> => {
    return { ...(await workspace.start()), desktop, preferences: await readPreferences() };
  });
  on('create', {}, () => workspace.create());
  on('open', { path }, (body) => workspace.open(chosen(body.path, 'open', 'map')));
  on('sample', { name: z.enum(SAMPLE_NAMES) }, (body) => workspace.openSample(body.name));
  on('recent', {}, () => workspace.recentFiles());
  on('save', { id, text, path: path.exactOptional(), overwrite: z.boolean().exactOptional() }, (body) => {
    if (body.path !== undefined) chosen(body.path, 'save');
    return workspace.save(body.id, body.text, body);
  });
  on('close', { id }, (body) => workspace.close(body.id));
  on('watch', { id }, (body, context) => {
    const document = documentOf(body);
    return events(context, (listener) => document.listen(listener));
  });
  on('preference', { name: text, value: z.json() }, (body) => setPreference(body.name, body.value));

  on('autosave', { id, text: text.optional() }, (body) => documentOf(body).autosave(body.text));
  on('recoveries', {}, listRecoveries);
  on('recover', { id }, (body) => workspace.recover(body.id));
  on('discard-recovery', { id }, async (body) => {
    await checkOffered(body.id);
    await removeRecovery(body.id);
  });
}

function linkCalls({ on, documentOf, chosen }: Calls): void {
  on('link-project', { id, path }, (body) => documentOf(body).linkProject(chosen(body.path, 'project')));
  on('read-project', { id, project: path }, (body) => documentOf(body).readProject(body.project));
  on('share-to-project', { id, text }, (body) => documentOf(body).shareToProject(body.text));
  on('link-map', { id, path }, (body) => documentOf(body).linkMap(chosen(body.path, 'map')));
  on('read-map', { id, map: path, level: text.optional() }, async (body) =>
    binary(pack(await documentOf(body).readMap(body.map, body.level))),
  );
}

function artCalls({ on, documentOf, chosen }: Calls): void {
  const images = z.array(path);
  const file = z.instanceof(Blob);
  on('list-images', { id }, (body) => documentOf(body).art.list());
  on('check-images', { id, images }, (body) => documentOf(body).art.check(body.images));
  on('copy-images', { id, images }, (body) => documentOf(body).art.copy(body.images));
  on('paste-images', { id, images }, (body) => documentOf(body).art.paste(body.images));
  on('add-image', { id, path }, (body) => documentOf(body).art.add(chosen(body.path, 'image')));
  on('import-image', { id, name: text, file }, async (body) =>
    documentOf(body).importImage(body.name, Buffer.from(await body.file.arrayBuffer())),
  );
  on('image', { id, image: path }, async (body) => {
    const { bytes, type } = await documentOf(body).art.read(body.image);
    return binary(bytes, type);
  });

  on('add-world-file', { id, path }, (body) => documentOf(body).world.add(chosen(body.path, 'model', 'heightmap')));
  on(
    'import-world-files',
    { id, files: z.array(z.object({ name: path, size: z.int().min(0) })), file },
    async (body) => {
      // The files come end to end.
      const bytes = Buffer.from(await body.file.arrayBuffer());
      let end = 0;
      const dropped = new Map(body.files.map(({ name, size }) => [name, bytes.subarray(end, (end += size))]));
      return documentOf(body).importWorldFiles(dropped);
    },
  );
  on('world-file', { id, path }, async (body) => binary(await documentOf(body).world.read(body.path)));
}

function exportCalls({ workspace, on, documentOf, chosen }: Calls): void {
  on('last-export', { id }, async (body) => {
    const folder = await documentOf(body).lastExportFolder();
    return { folder: folder && workspace.choose('export', folder) };
  });
  on('export', { id, text, folder: path, link: z.object({ map: path, level: text }).optional() }, (body, context) => {
    const folder = chosen(body.folder, 'export');
    const document = documentOf(body);
    return stream(context, async (lines) => {
      const send = (event: ExportEvent): Promise<unknown> => lines.writeln(JSON.stringify(event));
      // The page cancels by dropping the request.
      const cancel = new AbortController();
      lines.onAbort(() => cancel.abort());
      try {
        const result = await document.bake(body.text, folder, {
          link: body.link,
          signal: cancel.signal,
          onProgress: (done, total) => void send({ type: 'progress', done, total }),
        });
        await send({ type: 'done', result });
      } catch (error) {
        await send({ type: 'failed', error: describeError(error) });
      }
    });
  });
}

/** In a browser the picker is part of the page, so the page reports what the user chose. */
function pickerCalls({ workspace, on }: Calls): void {
  on('list', { folder: path, purpose }, (body) => listFolder(body.folder, body.purpose));
  on('pick', { purpose, path }, (body) => ({ path: workspace.choose(body.purpose, body.path) }));
  on('find-dropped', { id, name: path, size: z.number(), lastModified: z.number() }, async (body) => ({
    path: await workspace.findDropped(body.id, body),
  }));
}

/** On the desktop only a native dialog can choose a path, and the page cannot list folders. */
function desktopCalls({ workspace, on }: Calls, desktop: Desktop): void {
  on('dialog', { purpose, folder: path, name: text.exactOptional() }, async (request) => {
    const answer = await desktop.choosePath(request);
    return answer ? { path: workspace.choose(request.purpose, answer) } : {};
  });
  on('menus', { menus: z.array(menu) }, (body) => desktop.setMenus(body.menus));
  on('desktop-events', {}, (_, context) => events(context, (listener) => desktop.listen(listener)));
}

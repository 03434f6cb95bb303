import { Hono, type Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { stream } from 'hono/streaming';
import * as z from 'zod';
import { pack } from '../../shared/host/transfer';
import type { Desktop, Menu } from '../../shared/host/desktop';
import type { ExportEvent, Startup } from '../../shared/host/host';
import { PATH_PURPOSES, type PathPurpose } from '../../shared/host/paths';
import { SAMPLE_NAMES } from '../../shared/host/samples';
import { describeError } from '../services/files';
import { listFolder } from '../services/folders';
import { readPreferences, setPreference } from '../services/preferences';
import { checkOffered, listRecoveries, removeRecovery } from '../services/recovery';
import type { Workspace } from '../services/workspace';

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

/** JSON, or a form of JSON and one large value: a scene's `text` or an image `file`. */
async function decode(context: Context): Promise<unknown> {
  if (!context.req.header('Content-Type')?.startsWith('multipart/form-data')) return context.req.json();
  const { json, text: scene, file } = await context.req.parseBody();
  return { ...JSON.parse(z.string().parse(json)), file, text: scene instanceof Blob ? await scene.text() : scene };
}

/** Answers with a line of JSON for each event, until the page goes away. */
function events(context: Context, listen: (listener: (event: object) => void) => () => void): Response {
  return stream(context, async (lines) => {
    const stop = listen((event) => void lines.writeln(JSON.stringify(event)));
    await new Promise<void>((resolve) => lines.onAbort(resolve));
    stop();
  });
}

async function bodyOf<Shape extends z.ZodRawShape>(
  context: Context,
  shape: Shape,
): Promise<z.output<z.ZodObject<Shape>>> {
  const result = z.object(shape).safeParse(await decode(context));
  if (!result.success) throw new Error(z.prettifyError(result.error));
  return result.data;
}

/** The calls behind `Host`, each a POST of JSON. */
export function createApi(workspace: Workspace, desktop: Desktop | undefined): Hono {
  function chosen(use: PathPurpose, wanted: string): string {
    if (workspace.wasChosen(use, wanted)) return wanted;
    throw new HTTPException(403, { message: `${wanted} was not chosen in a dialog.` });
  }

  const api = new Hono();
  api.route('/', desktop ? desktopCalls(workspace, desktop) : pickerCalls(workspace));
  api.route('/', recoveryCalls(workspace));

  api.post('/start', async (context) => {
    const startup: Startup = {
      ...(await workspace.start()),
      desktop: desktop !== undefined,
      preferences: await readPreferences(),
    };
    return context.json(startup);
  });

  api.post('/create', (context) => context.json(workspace.create()));

  api.post('/open', async (context) => {
    const body = await bodyOf(context, { path });
    return context.json(
      await workspace.open(chosen(workspace.wasChosen('map', body.path) ? 'map' : 'open', body.path)),
    );
  });

  api.post('/save', async (context) => {
    const overwrite = z.boolean().exactOptional();
    const body = await bodyOf(context, { id, text, path: path.exactOptional(), overwrite });
    if (body.path !== undefined) chosen('save', body.path);
    return context.json(await workspace.save(body.id, body.text, body));
  });

  api.post('/sample', async (context) => {
    const { name } = await bodyOf(context, { name: z.enum(SAMPLE_NAMES) });
    return context.json(await workspace.openSample(name));
  });

  api.post('/recent', async (context) => context.json(await workspace.recentFiles()));

  api.post('/close', async (context) => {
    await workspace.close((await bodyOf(context, { id })).id);
    return context.json({});
  });

  api.post('/watch', async (context) => {
    const document = workspace.document((await bodyOf(context, { id })).id);
    return events(context, (listener) => document.listen(listener));
  });

  api.post('/preference', async (context) => {
    const body = await bodyOf(context, { name: text, value: z.json() });
    await setPreference(body.name, body.value);
    return context.json({});
  });

  api.post('/link-project', async (context) => {
    const body = await bodyOf(context, { id, path });
    return context.json(await workspace.document(body.id).linkProject(chosen('project', body.path)));
  });

  api.post('/read-project', async (context) => {
    const body = await bodyOf(context, { id, project: path });
    return context.json(await workspace.document(body.id).readProject(body.project));
  });

  api.post('/share-to-project', async (context) => {
    const body = await bodyOf(context, { id, text });
    await workspace.document(body.id).shareToProject(body.text);
    return context.json({});
  });

  api.post('/link-map', async (context) => {
    const body = await bodyOf(context, { id, path });
    return context.json(workspace.document(body.id).linkMap(chosen('map', body.path)));
  });

  api.post('/read-map', async (context) => {
    const body = await bodyOf(context, { id, map: path, level: text.optional() });
    const packed = pack(await workspace.document(body.id).readMap(body.map, body.level));
    return context.body(packed, 200, { 'Content-Type': 'application/octet-stream' });
  });

  api.post('/copy-images', async (context) => {
    const body = await bodyOf(context, { id, images: z.array(path) });
    await workspace.document(body.id).copyImages(body.images);
    return context.json({});
  });

  api.post('/paste-images', async (context) => {
    const body = await bodyOf(context, { id, images: z.array(path) });
    return context.json(await workspace.document(body.id).pasteImages(body.images));
  });

  api.post('/check-images', async (context) => {
    const body = await bodyOf(context, { id, images: z.array(path) });
    return context.json(await workspace.document(body.id).checkImages(body.images));
  });

  api.post('/list-images', async (context) => {
    return context.json(await workspace.document((await bodyOf(context, { id })).id).listImages());
  });

  api.post('/import-image', async (context) => {
    const body = await bodyOf(context, { id, name: text, file: z.instanceof(Blob) });
    const bytes = Buffer.from(await body.file.arrayBuffer());
    return context.json(await workspace.document(body.id).importImage(body.name, bytes));
  });

  api.post('/add-image', async (context) => {
    const body = await bodyOf(context, { id, path });
    return context.json(await workspace.document(body.id).addImage(chosen('image', body.path)));
  });

  api.post('/image', async (context) => {
    const body = await bodyOf(context, { id, image: path });
    const { bytes, type } = await workspace.document(body.id).readImage(body.image);
    return context.body(bytes, 200, { 'Content-Type': type });
  });

  api.post('/add-world-file', async (context) => {
    const body = await bodyOf(context, { id, path });
    const file = chosen(workspace.wasChosen('model', body.path) ? 'model' : 'heightmap', body.path);
    return context.json(await workspace.document(body.id).world.add(file));
  });

  api.post('/import-world-files', async (context) => {
    const files = z.array(z.object({ name: path, size: z.int().min(0) }));
    const body = await bodyOf(context, { id, files, file: z.instanceof(Blob) });
    // The files come end to end.
    const bytes = Buffer.from(await body.file.arrayBuffer());
    let end = 0;
    const dropped = new Map(body.files.map(({ name, size }) => [name, bytes.subarray(end, (end += size))]));
    return context.json(await workspace.document(body.id).importWorldFiles(dropped));
  });

  api.post('/world-file', async (context) => {
    const body = await bodyOf(context, { id, path });
    const bytes = await workspace.document(body.id).world.read(body.path);
    return context.body(bytes, 200, { 'Content-Type': 'application/octet-stream' });
  });

  api.post('/last-export', async (context) => {
    const folder = await workspace.document((await bodyOf(context, { id })).id).lastExportFolder();
    return context.json({ folder: folder && workspace.choose('export', folder) });
  });

  api.post('/export', async (context) => {
    const link = z.object({ map: path, level: text }).optional();
    const body = await bodyOf(context, { id, text, folder: path, link });
    const folder = chosen('export', body.folder);
    const document = workspace.document(body.id);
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

  return api;
}

/** In a browser the picker is part of the page, so the page reports what the user chose. */
function pickerCalls(workspace: Workspace): Hono {
  return new Hono()
    .post('/list', async (context) => {
      const body = await bodyOf(context, { folder: path, purpose });
      return context.json(await listFolder(body.folder, body.purpose));
    })
    .post('/find-dropped', async (context) => {
      const body = await bodyOf(context, { id, name: path, size: z.number(), lastModified: z.number() });
      return context.json({ path: await workspace.findDropped(body.id, body) });
    })
    .post('/pick', async (context) => {
      const body = await bodyOf(context, { purpose, path });
      return context.json({ path: workspace.choose(body.purpose, body.path) });
    });
}

/** On the desktop only a native dialog can choose a path, and the page cannot list folders. */
function desktopCalls(workspace: Workspace, desktop: Desktop): Hono {
  return new Hono()
    .post('/dialog', async (context) => {
      const request = await bodyOf(context, { purpose, folder: path, name: text.exactOptional() });
      const answer = await desktop.choosePath(request);
      return context.json(answer ? { path: workspace.choose(request.purpose, answer) } : {});
    })
    .post('/menus', async (context) => {
      desktop.setMenus((await bodyOf(context, { menus: z.array(menu) })).menus);
      return context.json({});
    })
    .post('/desktop-events', (context) => events(context, (listener) => desktop.listen(listener)));
}

function recoveryCalls(workspace: Workspace): Hono {
  return new Hono()
    .post('/autosave', async (context) => {
      const body = await bodyOf(context, { id, text: text.optional() });
      await workspace.document(body.id).autosave(body.text);
      return context.json({});
    })
    .post('/recoveries', async (context) => context.json(await listRecoveries()))
    .post('/recover', async (context) => context.json(await workspace.recover((await bodyOf(context, { id })).id)))
    .post('/discard-recovery', async (context) => {
      const body = await bodyOf(context, { id });
      await checkOffered(body.id);
      await removeRecovery(body.id);
      return context.json({});
    });
}

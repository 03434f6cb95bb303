import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Desktop } from '../../shared/host/desktop';
import { describeError, errorCode } from '../services/failures';
import { newToken, serveLocally } from '../services/loopback';
import { Workspace, type WorkspaceOptions } from '../services/workspace';
import { createApi } from './api';
import { pagePolicy, requireOwnOrigin, requireToken } from './guard';

export interface ServerOptions extends WorkspaceOptions {
  readonly pageFolder: string;
  /** By default, any free port. */
  readonly port?: number | undefined;
  readonly desktop?: Desktop;
}

export interface EditorServer {
  /** The editor's address, token included. */
  readonly url: string;
  /** Lets the page open a file that was dropped on the window. Returns the path as the page must give it. */
  allow(path: string): string;
  close(): void;
}

function createHandler(options: ServerOptions, workspace: Workspace, token: string): Hono {
  const app = new Hono();
  app.use(pagePolicy, requireOwnOrigin);
  app.use('/api/*', requireToken(token));
  app.route('/api', createApi(workspace, options.desktop));
  app.get('*', async (context, next) => {
    // Built files keep their names from one version to the next.
    context.header('Cache-Control', 'no-store');
    await next();
  });
  app.get('*', serveStatic({ root: options.pageFolder }));
  app.notFound((context) => context.json({ error: 'Not found.' }, 404));
  app.onError((error, context) =>
    context.json({ error: describeError(error) }, error instanceof HTTPException ? error.status : 400),
  );
  return app;
}

/** Serves the editor on the loopback interface, behind a token made for this launch. */
export async function startServer(options: ServerOptions): Promise<EditorServer> {
  const token = newToken();
  const workspace = new Workspace(options);
  const server = await serveLocally(createHandler(options, workspace, token), options.port).catch((cause: unknown) => {
    if (errorCode(cause) !== 'EADDRINUSE') throw cause;
    throw new Error(`Port ${options.port} is in use. Choose another, or leave out --port.`, { cause });
  });
  return {
    url: `${server.origin}/?token=${token}`,
    allow: (path) => workspace.choose('open', path),
    close() {
      workspace.stopWatching();
      server.close();
    },
  };
}

// How a call's arguments and answer travel.
import type { Context, Hono } from 'hono';
import { stream } from 'hono/streaming';
import * as z from 'zod';

/** JSON, or a form of JSON and one large value: a scene's `text` or an image `file`. */
async function decode(context: Context): Promise<unknown> {
  if (!context.req.header('Content-Type')?.startsWith('multipart/form-data')) return context.req.json();
  const { json, text: scene, file } = await context.req.parseBody();
  return { ...JSON.parse(z.string().parse(json)), file, text: scene instanceof Blob ? await scene.text() : scene };
}

/** Adds a call whose body must have `shape`. What `answer` gives goes back as JSON, unless it is a response already. */
export type On = <Shape extends z.ZodRawShape>(
  name: string,
  shape: Shape,
  answer: (body: z.output<z.ZodObject<Shape>>, context: Context) => unknown,
) => void;

export function callsOf(api: Hono): On {
  return (name, shape, answer) => {
    api.post(`/${name}`, async (context) => {
      const body = z.object(shape).safeParse(await decode(context));
      if (!body.success) throw new Error(z.prettifyError(body.error));
      const result = await answer(body.data, context);
      return result instanceof Response ? result : context.json(result ?? {});
    });
  };
}

export function binary(bytes: Uint8Array<ArrayBuffer>, type = 'application/octet-stream'): Response {
  return new Response(bytes, { headers: { 'Content-Type': type } });
}

/** Answers with a line of JSON for each event, until the page goes away. */
export function events(context: Context, listen: (listener: (event: object) => void) => () => void): Response {
  return stream(context, async (lines) => {
    const stop = listen((event) => void lines.writeln(JSON.stringify(event)));
    await new Promise<void>((resolve) => lines.onAbort(resolve));
    stop();
  });
}

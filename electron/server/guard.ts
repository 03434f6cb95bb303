import { timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';

export const pagePolicy: MiddlewareHandler = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    // regl compiles its commands from strings.
    scriptSrc: ["'self'", "'unsafe-eval'"],
    // Radix adds a style element while a dialog is open.
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'blob:', 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

/** The Host check stops DNS rebinding; the Origin check stops other pages, local ones included. */
export const requireOwnOrigin: MiddlewareHandler = (context, next) => {
  const url = new URL(context.req.url);
  if (url.hostname !== '127.0.0.1' && url.hostname !== 'localhost') {
    throw new HTTPException(403, { message: 'Gloam answers only on 127.0.0.1.' });
  }
  const origin = context.req.header('Origin');
  if (origin !== undefined && origin !== url.origin) {
    throw new HTTPException(403, { message: 'Gloam answers only its own page.' });
  }
  return next();
};

export function requireToken(token: string): MiddlewareHandler {
  const expected = Buffer.from(`Bearer ${token}`);
  return (context, next) => {
    const given = Buffer.from(context.req.header('Authorization') ?? '');
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
      throw new HTTPException(401, { message: 'Open the full address that Gloam printed, token included.' });
    }
    return next();
  };
}

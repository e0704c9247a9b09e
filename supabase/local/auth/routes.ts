import { Hono, type Context } from 'hono';
import type { BackendParts, Handler, Mend } from '../front';

/** Thrown inside a route, it answers as Supabase Auth does. */
export class AuthRefusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

function replyTo(error: Error): Response {
  if (!(error instanceof AuthRefusal)) console.error(error);
  const { status, code, message } =
    error instanceof AuthRefusal ? error : new AuthRefusal(500, 'unexpected_failure', 'Unexpected failure');
  return Response.json({ code: status, error_code: code, msg: message }, { status });
}

/** A mend made of routes under /auth/v1. It uses upstream's router, so both read a path the same way. */
export const authMend =
  (define: (routes: Hono, next: Handler, parts: BackendParts) => void): Mend =>
  (next, parts) => {
    const routes = new Hono({ strict: false }).basePath('/auth/v1');
    routes.onError(replyTo).notFound(({ req }) => next(req.raw));
    define(routes, next, parts);
    return async (request) => routes.fetch(request);
  };

/** Leaves the request's body unread, for upstream. */
export async function bodyOf({ req }: Context): Promise<Record<string, unknown>> {
  try {
    return { ...(JSON.parse((await req.raw.clone().text()) || '{}') as object) };
  } catch {
    throw new AuthRefusal(400, 'bad_json', 'Could not parse request body as JSON');
  }
}

export const isUuid = (value: unknown): value is string =>
  typeof value === 'string' && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);

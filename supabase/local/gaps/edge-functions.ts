import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Settings } from '../../functions/_shared/project';
import { pathOf, type BackendParts, type Handler, type Mend } from '../front';
import { supabaseFolder } from '../migrate';

interface FunctionModule {
  createHandler(settings: Settings): Handler;
}

const folder = join(supabaseFolder, 'functions');
const handlerFile = (name: string): string => join(folder, name, 'handler.ts');

async function load(name: string, { siteUrl, keys, fetch }: BackendParts): Promise<Handler> {
  const { createHandler } = (await import(pathToFileURL(handlerFile(name)).href)) as FunctionModule;
  return createHandler({
    siteUrl,
    supabaseUrl: siteUrl,
    secretKey: keys.secretKey,
    fetch: (input, init) => fetch(new Request(input, init)),
  });
}

/** Upstream runs no Edge Functions. Each one checks its own caller, as on hosted Supabase with `verify_jwt = false`. */
export const edgeFunctions: Mend = (next, parts) => {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => existsSync(handlerFile(name))) : [];
  const handlers = new Map<string, Promise<Handler>>();
  return async (request) => {
    const [, service, , name = ''] = pathOf(request).split('/');
    if (service !== 'functions') return next(request);
    if (!names.includes(name)) {
      return Response.json({ code: 'NOT_FOUND', message: 'Requested function was not found' }, { status: 404 });
    }
    const handler = handlers.get(name) ?? load(name, parts);
    handlers.set(name, handler);
    try {
      return await (
        await handler
      )(request);
    } catch (error) {
      console.error(error);
      return Response.json({ code: 'WORKER_ERROR', message: 'The function failed' }, { status: 500 });
    }
  };
};

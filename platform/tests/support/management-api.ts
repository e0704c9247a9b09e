import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const REF = 'abcdefghijklmnopqrst';

/** The CLI refuses a reply that lacks any of these. */
const authNames = readFileSync('platform/tests/fixtures/auth-setting-names.txt', 'utf8').trim().split(/\s+/);
const newAuth = () => ({
  ...Object.fromEntries(authNames.map((name) => [name, name.endsWith('_enabled') ? false : null])),
  site_url: 'http://localhost:3000',
  rate_limit_email_sent: 2,
  mailer_otp_exp: 3600,
  mailer_otp_length: 6,
  mfa_phone_otp_length: 6,
  sms_otp_length: 6,
  oauth_server_allow_dynamic_registration: false,
  custom_oauth_max_providers: 0,
});
const newApi = () => ({
  db_schema: 'public,graphql_public',
  max_rows: 1000,
  db_extra_search_path: 'public',
  db_pool: null,
  db_pool_acquisition_timeout: null,
  db_pool_max_lifetime: null,
  db_pool_max_idletime: null,
});

/**
 * Stands in for Supabase's Management API, and keeps what the real CLI sends it. It follows the CLI's own schemas, and
 * has not been compared with the service. Paths in `failing` answer 403.
 */
export async function startManagementApi(folder) {
  const project = { auth: newAuth(), api: newApi(), functions: {}, secrets: {}, writes: [], failing: [] };
  const routes = new Hono()
    .basePath(`/:version/projects/${REF}`)
    .use(async (context, next) => {
      const { method, path } = context.req;
      if (project.failing.some((part) => path.includes(part))) return context.json({ message: 'Not yours' }, 403);
      if (method !== 'GET') project.writes.push(path);
      await next();
    })
    .get('/billing/addons', ({ json }) => json({ selected_addons: [], available_addons: [] }))
    .get('/config', ({ json }) => {
      const attributes = { auth: project.auth, api: project.api, storage: { file_size_limit: 50 * 1024 * 1024 } };
      return json({ data: { type: 'project_config', id: REF, attributes } });
    })
    .patch('/config/auth', async ({ req, json }) => json(Object.assign(project.auth, await req.json())))
    .patch('/postgrest', async ({ req, json }) => json(Object.assign(project.api, await req.json())))
    .post('/functions/deploy', async ({ req, json }) => {
      const [slug, form] = [req.query('slug'), await req.formData()];
      project.functions[slug] = {
        ...JSON.parse(form.get('metadata')),
        files: form.getAll('file').map(({ name }) => name),
      };
      return json({ id: slug, slug, name: slug, status: 'ACTIVE', version: 1 }, 201);
    })
    .post('/secrets', async ({ req, body }) => {
      for (const { name, value } of await req.json()) project.secrets[name] = value;
      return body(null, 201);
    })
    .put('/functions', ({ json }) => json({ functions: [] }));
  const server = serve({ fetch: routes.fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false });
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const profile = join(folder, 'profile.json');
  writeFileSync(profile, JSON.stringify({ name: 'test', api_url: url, dashboard_url: url, project_host: 'localhost' }));
  return Object.assign(project, {
    /** What points the CLI at it, and away from its user's own login. */
    settings: {
      SUPABASE_PROFILE: profile,
      SUPABASE_API_URL: url,
      SUPABASE_HOME: join(folder, 'supabase-home'),
      SUPABASE_NO_KEYRING: '1',
      SUPABASE_ACCESS_TOKEN: `sbp_${'0'.repeat(40)}`,
      SUPABASE_PROJECT_REF: REF,
    },
    stop: () => server.close().closeAllConnections(),
  });
}

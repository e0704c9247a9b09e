import { reasonOf, Refusal } from '@pulso/backend/refusal';
import type { FunctionName } from '@pulso/backend/replies';
import type { Content, Language, Reply } from '@pulso/shared';
import type { BackendConfig } from '@pulso/shared/backend';
import { publishBrand } from './brand/publish-brand';
import { publishStandIns } from './brand/stand-ins';
import { copyAddress, publishPictures } from './pictures';

export interface ContentSource {
  revision(): Promise<number>;
  /** The names of the database functions that apps may call. */
  functions(): Promise<string[]>;
  read(): Promise<Record<Language, Content>>;
  /** Where Storage serves each placed file, by the address of the site's own copy. */
  originals(): Promise<Record<string, string>>;
}

type StoredContent = Reply<'published_content'>[Language];

const ANSWER_MS = 10_000;
const DOWNLOAD_MS = 120_000;

const storagePath = (bucket: string, path: string): string =>
  `/storage/v1/object/public/${[bucket, ...path.split('/')].map(encodeURIComponent).join('/')}`;

/** Reads content with the public key, so nothing can be published that a visitor may not see. */
export function contentSource(
  dataDir: string,
  config: BackendConfig,
  send: (request: Request) => Promise<Response> = fetch,
): ContentSource {
  async function ask(path: string, patienceMs = ANSWER_MS): Promise<Response> {
    const request = new Request(config.supabaseUrl + path, {
      headers: { apikey: config.supabaseKey },
      signal: AbortSignal.timeout(patienceMs),
    });
    const reply = await send(request).catch((error: Error) => {
      throw new Refusal(`The backend at ${config.supabaseUrl} does not answer (${reasonOf(error.cause ?? error)}).`);
    });
    if (!reply.ok)
      throw new Refusal(
        `The backend answered ${reply.status} for ${path}: ${(await reply.text()).replace(/\s+/g, ' ').slice(0, 200)}`,
      );
    return reply;
  }

  async function call<Name extends FunctionName>(name: Name): Promise<Reply<Name>> {
    const reply = await ask(`/rest/v1/rpc/${name}`);
    return (await reply.json().catch(() => {
      throw new Refusal(`${config.supabaseUrl} does not answer as a Supabase project does. Check SUPABASE_URL.`);
    })) as Reply<Name>;
  }

  async function download(bucket: string, path: string): Promise<Uint8Array> {
    return new Uint8Array(await (await ask(storagePath(bucket, path), DOWNLOAD_MS)).arrayBuffer());
  }

  async function withPictures({ slots, business, rules, booking, ...content }: StoredContent): Promise<Content> {
    if (!business || !rules || !booking)
      throw new Refusal('The database has no business yet. Load the starter content first.');
    const { usesArt, type } = content.brand;
    const empty = slots.filter(({ file }) => !file && !usesArt);
    const pictures = await publishPictures(
      dataDir,
      slots.filter((slot) => !empty.includes(slot)),
      download,
    );
    const brand = await publishBrand(dataDir, content.brand, business.name, pictures.logo);
    const standIns = await publishStandIns(
      dataDir,
      empty.map(({ slot }) => slot),
      content.coaches,
      { palette: brand.palette, type },
    );
    return { ...content, business, rules, booking, pictures: { ...pictures, ...standIns }, brand };
  }

  return {
    revision: async () => Number(await call('content_revision')),
    functions: () => call('api_functions'),
    async read() {
      const { en, es, timetable } = await call('published_content');
      return { en: { ...(await withPictures(en)), timetable }, es: { ...(await withPictures(es)), timetable } };
    },
    async originals() {
      const files = (await call('published_content')).en.slots.flatMap(({ file }) => file ?? []);
      return Object.fromEntries(
        files.map(({ bucket, path }) => [copyAddress(bucket, path), config.supabaseUrl + storagePath(bucket, path)]),
      );
    },
  };
}

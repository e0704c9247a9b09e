import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, writeFiles } from '../src/project';
import { startSite } from '../trial/start-site';
import { eventually } from './support/eventually';
import { afterwards, asOwner, get, jsonOf, scratch, site, textOf } from './support/own-site';
import { pulso } from './support/project-copy';
import { relayTo } from './support/relay';

describe('serving', () => {
  it('gives every listed page its own title, description, canonical address, alternates and social picture', async () => {
    const urls = [...(await textOf('/sitemap.xml')).matchAll(/<loc>(.+?)<\/loc>/g)].map(([, url]) => url);
    const descriptions = new Set();
    for (const url of urls) {
      const html = await (await fetch(url)).text();
      expect(html).toContain(`<link rel="canonical" href="${url}">`);
      expect(html).toMatch(/<title>.+<\/title>.*hreflang="en".*hreflang="es".*hreflang="x-default".*<h1/s);
      expect((await fetch(/og:image" content="(.+?)"/.exec(html)[1])).headers.get('content-type')).toBe('image/jpeg');
      descriptions.add(/name="description" content="(.+?)"/.exec(html)[1]);
    }
    expect([urls.length >= 34, descriptions.size]).toEqual([true, urls.length]);
    expect(await textOf('/robots.txt')).toContain(`Sitemap: ${site.url}/sitemap.xml`);
  });

  it('serves the notices that its bundled code and fonts ask for', async () => {
    const addresses = (await textOf('/licences.txt')).match(/^http\S+/gm);
    const noticesOf = async (app) => (await fetch(addresses.find((address) => address.includes(`/${app}/`)))).text();
    expect(await noticesOf('shell')).toMatch(
      /Bricolage Grotesque Project.*Figtree Project.*OPEN FONT.*\nreact-dom .*Meta/s,
    );
    for (const app of ['mfe-media', 'mfe-booking'])
      expect(await noticesOf(app)).toMatch(/\nheic-to .*LESSER GENERAL.*strukturag\/libheif.*GNU GENERAL PUBLIC/s);
  });

  it('describes the business, its hours and the menu to search engines', async () => {
    const [business, menu] = [...(await textOf('/menu')).matchAll(/ld\+json">(.+?)<\/script>/g)].map(([, json]) =>
      JSON.parse(json),
    );
    expect(business.openingHoursSpecification[5]).toMatchObject({
      dayOfWeek: 'Saturday',
      opens: '07:00',
      closes: '18:00',
    });
    expect(menu.hasMenuSection.flatMap((section) => section.hasMenuItem)).toHaveLength(13);
  });

  it.each(['/media', '/es/staff/admin', '/account', '/account/sign-in', '/challenge/progress'])(
    'asks that %s is not indexed',
    async (path) => {
      expect(await textOf(path)).toContain('<meta name="robots" content="noindex">');
    },
  );

  it.each([
    ['/nowhere', 404, 'Oops! Page not found'],
    ['/coaches/nobody', 404, 'Oops! Page not found'],
    ['/404.html', 404, 'Oops! Page not found'],
    ['/es/nada', 404, 'Página no encontrada'],
    ['/%2e%2e/keys.json', 404, 'Not found'],
    ['/assets/..%2fkeys.json', 404, 'Not found'],
    ['/remotes/shell/gone/shell.js', 404, 'Not found'],
    ['/_system/config', 404, 'Oops!'],
  ])('answers %s with %i', async (path, status, words) => {
    const reply = await get(path);
    expect([reply.status, await reply.text()]).toEqual([status, expect.stringContaining(words)]);
  });

  it.each([
    ['/our-coaches', '/coaches'],
    ['/es/our-coaches?a=1', '/es/coaches?a=1'],
    ['/menu/', '/menu'],
    ['/index.html', '/'],
    ['/index', '/'],
    ['/es/index.html', '/es'],
    ['/menu.html?a=1', '/menu?a=1'],
  ])('moves %s to %s', async (from, to) => {
    expect((await get(from)).headers.get('location')).toBe(to);
  });

  it('sends pages fresh under a strict script policy, and releases immutable in brotli', async () => {
    const page = (await get('/')).headers;
    expect(page.get('cache-control')).toBe('no-cache');
    expect(/script-src [^;]+/.exec(page.get('content-security-policy'))[0]).toMatch(
      /^script-src 'self'( 'sha256-[^']+'){4}$/,
    );
    const entry = (
      await get((await jsonOf('/remotes.json'))['mfe-menu'].entry, { headers: { 'accept-encoding': 'gzip, br' } })
    ).headers;
    expect([entry.get('content-encoding'), entry.get('cache-control')]).toEqual([
      'br',
      expect.stringContaining('immutable'),
    ]);
  });

  it('serves part of the hero video, which is under 1 MB', async () => {
    const { src } = (await jsonOf('/content.json')).en.pictures['home-video'];
    const reply = await get(src, { headers: { range: 'bytes=4-7' } });
    expect([reply.status, await reply.text()]).toEqual([206, 'ftyp']);
    expect(Number(reply.headers.get('content-range').split('/')[1])).toBeLessThan(1_000_000);
  });

  it('gives browsers the public key only', async () => {
    expect(await jsonOf('/config.json')).toEqual({
      supabaseUrl: site.url,
      supabaseKey: expect.stringMatching(/^sb_publishable_/),
    });
  });
});

describe('starting', () => {
  it.each([
    ['a busy port', () => ({ PORT: new URL(site.url).port, DATA_DIR: scratch() }), /^Port \d+ is in use/],
    ['a locked data folder', () => ({}), /^The data folder .+ is in use by process \d+/],
    [
      'an address with no key',
      () => ({ SUPABASE_URL: site.url }),
      /^SUPABASE_URL is set but SUPABASE_PUBLISHABLE_KEY is not/,
    ],
    [
      'a key with no address',
      () => ({ SUPABASE_PUBLISHABLE_KEY: 'a' }),
      /^SUPABASE_PUBLISHABLE_KEY is set but SUPABASE_URL is not/,
    ],
    ['a floor that is no number', () => ({ DISK_FLOOR_MB: '1 GB' }), /^DISK_FLOOR_MB must be a whole number/],
    ['a secret key', () => ({ SUPABASE_URL: site.url, SUPABASE_PUBLISHABLE_KEY: 'sb_secret_a' }), /holds a secret key/],
  ])('refuses %s in one line', async (_, settings, line) => {
    const { code, stderr } = await pulso({ ...site, settings: settings() }, 'start');
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(line)]]);
  });

  it('uses a named project with no demo data, and still starts while that project is down', async () => {
    const project = await relayTo(site.url);
    const { supabaseKey } = await jsonOf('/config.json');
    const settings = { SUPABASE_URL: project.url, SUPABASE_PUBLISHABLE_KEY: supabaseKey, DATA_DIR: scratch() };
    await (await startSite({ root: site.root, settings })).stop();
    project.close();
    const hosted = await startSite({ root: site.root, settings });
    try {
      expect(await (await fetch(`${hosted.url}/config.json`)).json()).toEqual({
        supabaseUrl: project.url,
        supabaseKey,
      });
      expect(await (await fetch(`${hosted.url}/menu`)).text()).toContain('Power Banana');
      expect(readdirSync(settings.DATA_DIR).sort()).toEqual(['assets', 'releases', 'sites']);
    } finally {
      await hosted.stop();
    }
  });
});

describe('content', () => {
  it("publishes an edit, and an owner's text stays text", async () => {
    const drink = '/rest/v1/drinks?slug=eq.cheesecake';
    const [names] = await (await asOwner('GET', `${drink}&select=name_en,name_es`)).json();
    afterwards(async () => {
      await asOwner('PATCH', drink, names);
      await eventually(async () => !(await textOf('/menu')).includes('Pay de queso'));
    });
    await asOwner('PATCH', drink, { name_en: '</script><b>Pay de queso', name_es: '' });
    await eventually(async () => (await textOf('/es/menu')).includes('&lt;/script&gt;&lt;b&gt;Pay de queso'));
    expect(await textOf('/menu')).not.toContain('<b>Pay');
  });

  it('keeps the last good site when a publish fails, says why, and recovers', async () => {
    const id = '00000000-0000-4000-8000-00000000000a';
    const file = {
      id,
      file_name: 'lost.jpg',
      file_path: 'lost.jpg',
      bucket_id: 'product-images',
      file_type: 'image/jpeg',
      width: 9,
      height: 9,
    };
    expect((await asOwner('POST', '/rest/v1/media_files', file)).status).toBe(201);
    const before = await textOf('/menu');
    await asOwner('PATCH', '/rest/v1/picture_slots?slot=eq.menu-hero', { media_file_id: id });
    await eventually(async () => (await jsonOf('/publish-status.json')).failure?.reason.includes('lost.jpg'));
    expect(await textOf('/menu')).toBe(before);
    await asOwner('PATCH', '/rest/v1/picture_slots?slot=eq.menu-hero', { media_file_id: null });
    await eventually(async () => !(await jsonOf('/publish-status.json')).failure);
  });
});

describe('exporting', () => {
  it('exports every file that a page names, with rules for the host, and overwrites only an earlier export', async () => {
    const folder = scratch();
    const exporting = { ...site, settings: { SITE_URL: 'https://cafe.example.com' } };
    expect((await pulso(exporting, 'export', folder)).code).toBe(0);
    const read = (path) => readFileSync(join(folder, path), 'utf8');
    const named = read('es.html').match(/(?<=["(])\/(remotes|assets)\/[\w./-]+/g);
    expect([named.length > 10, named.filter((path) => !existsSync(join(folder, path)))]).toEqual([true, []]);
    expect(read('es/menu/index.html')).toContain('rel="canonical" href="https://cafe.example.com/es/menu"');
    expect(JSON.parse(read('staff-tools.json'))).toContainEqual(expect.objectContaining({ path: '/staff/pos' }));
    expect(read('_headers')).toMatch(/^\/\*\n {2}content-security-policy: .+immutable/s);
    expect(read('_redirects')).toMatch(
      /^\/our-coaches \/coaches 301!\n.*\n\/our-coaches \/coaches 301\n.*\/es\/\* \/es\/404.html 404\n/s,
    );
    expect(filesUnder(folder).filter((path) => /\.cjs$|keys|demo/.test(path))).toEqual([]);

    const link = join(scratch(), 'link');
    symlinkSync(folder, link);
    writeFiles(folder, { '.git/HEAD': 'mine', 'withdrawn.html': 'old' });
    expect((await pulso(exporting, 'export', link)).code).toBe(0);
    expect([read('.git/HEAD'), existsSync(join(folder, 'withdrawn.html'))]).toEqual(['mine', false]);

    const other = scratch();
    writeFileSync(join(other, 'taxes.txt'), 'mine');
    expect([(await pulso(exporting, 'export', other)).code, readdirSync(other)]).toEqual([1, ['taxes.txt']]);
  });

  it('exports restored content, not what was published before the restore', async () => {
    const [folder, stopped] = [scratch(), { ...site, dataDir: scratch() }];
    for (const part of ['assets', 'releases', 'sites'])
      cpSync(join(site.dataDir, part), join(stopped.dataDir, part), { recursive: true });
    expect((await pulso(stopped, 'restore', join(__dirname, 'fixtures/backup-1.0.0.tgz'), '--replace')).code).toBe(0);
    const takenOff = 'assets/0123456789ab.webp';
    writeFiles(stopped.dataDir, { [takenOff]: 'a photo that was placed before the restore' });
    expect((await pulso(stopped, 'export', folder)).code).toBe(0);
    expect(existsSync(join(folder, takenOff))).toBe(false);
    const { isArt, src } = JSON.parse(readFileSync(join(folder, 'content.json'), 'utf8')).en.pictures['about-story'];
    expect([isArt, existsSync(join(folder, src))]).toEqual([false, true]);
  });
});

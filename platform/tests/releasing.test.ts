import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { brotliCompressSync } from 'node:zlib';
import { create, extract } from 'tar';
import { filesUnder, writeFiles } from '../src/project';
import { keepChoices } from './support/keep-choices';
import { eventually } from './support/eventually';
import { afterwards, asOwner, change, get, jsonOf, restart, scratch, site, textOf } from './support/own-site';
import { copyProject, forgetBuilds, pulso, retitleMenu } from './support/project-copy';

const releaseOf = async (app) => (await jsonOf('/remotes.json'))[app].release;
const retitle = () => afterwards(retitleMenu(site.root, 'A newer menu'));
const retitleMedia = () =>
  change('mfe-media/src/locales/en.json', (json) => JSON.stringify({ ...JSON.parse(json), title: 'Newer media' }));

async function run(...words) {
  const { code, stdout, stderr } = await pulso(site, ...words);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

function fingerprint(isCounted) {
  const folder = join(site.dataDir, 'releases');
  const hash = createHash('sha256');
  for (const file of filesUnder(folder).filter(isCounted)) hash.update(file).update(readFileSync(join(folder, file)));
  return hash.digest('hex');
}

beforeEach(async () => {
  // The site that the last test put back may lack an edit, and would be republished under this one.
  const revision = await (await asOwner('POST', '/rest/v1/rpc/content_revision', {})).json();
  await eventually(async () => (await jsonOf('/publish-status.json')).revision === revision);
  afterwards(keepChoices(site.dataDir));
});

it('deploys one app alone, rolls it back, and keeps that choice and the data through a restart', async () => {
  const isOther = (file) => !file.startsWith('mfe-menu/');
  const [others, first] = [fingerprint(isOther), await jsonOf('/remotes.json')];
  retitle();
  await run('deploy', 'mfe-menu');
  expect(await textOf('/menu')).toContain('A newer menu');
  expect([fingerprint(isOther), (await get(first['mfe-menu'].entry)).status]).toEqual([others, 200]);
  expect(await run('deploy', 'mfe-menu')).toContain('as it was before');

  expect(await run('rollback', 'mfe-menu')).not.toContain('Building');
  await asOwner('PATCH', '/rest/v1/drinks?slug=eq.island-fuel', { price_cents: 1234 });
  // None of these is in any bundle: an editor's leavings, the server's own package, a type, and a file not imported.
  writeFileSync(join(site.root, 'mfe-menu/src/.remote.ts.swp'), 'swap');
  symlinkSync('nowhere', join(site.root, 'mfe-menu/src/.#remote.ts'));
  change('node_modules/tar/package.json', (json) => JSON.stringify({ ...JSON.parse(json), version: '7.99.0' }));
  change('platform/package.json', (json) => json.replace(/"tar": ".+"/, '"tar": "7.99.0"'));
  change('mfe-menu/src/remote.ts', (source) => `${source}export type Unbundled = string;\n`);
  change('mfe-menu/src/standalone.tsx', (source) => `${source}console.log('alone');\n`);
  await restart();
  expect([await jsonOf('/remotes.json'), fingerprint(isOther)]).toEqual([first, others]);
  expect(await textOf('/menu')).toContain('$12.34');
  expect(await run('status')).toMatch(new RegExp(`mfe-menu +${first['mfe-menu'].release} +none +rolled back\n`));
  expect((await pulso(site, 'rollback', 'mfe-menu')).stderr).toContain('no earlier release');
});

it('switches several apps together, or none of them', async () => {
  const apps = ['mfe-menu', 'mfe-media'];
  const first = await jsonOf('/remotes.json');
  retitle();
  await run('deploy', 'mfe-menu');
  const second = await jsonOf('/remotes.json');
  expect((await pulso(site, 'rollback', ...apps)).stderr).toContain('mfe-media has no earlier release');
  expect(await jsonOf('/remotes.json')).toEqual(second);
  await run('rollback', 'mfe-menu');

  retitleMedia();
  await run('deploy', ...apps);
  expect((await textOf('/menu')) + (await textOf('/media'))).toMatch(/A newer menu.*Newer media/s);
  await run('rollback', ...apps);
  expect(await jsonOf('/remotes.json')).toEqual(first);
});

it('takes a remote on its first release off the site only when told to, and names its pages', async () => {
  expect((await pulso(site, 'rollback', 'mfe-cafe')).stderr).toContain('no earlier release');
  expect(await run('rollback', 'mfe-cafe', '--take-off')).toMatch(/No longer on the site: .*\/staff\/pos.*has left/s);
  expect((await get('/staff/pos')).status).toBe(404);
});

it('names a release by its bundle: the same in another checkout, and another for a newer bundled package', async () => {
  const elsewhere = { root: copyProject(), dataDir: scratch() };
  afterwards(() => rmSync(elsewhere.root, { recursive: true }));
  forgetBuilds(elsewhere.root);
  const nameIn = async (place) => /^mfe-menu (\w+) is built/m.exec((await pulso(place, 'build', 'mfe-menu')).stdout)[1];
  const live = await releaseOf('mfe-menu');
  change('node_modules/lucide-react/package.json', (json) =>
    JSON.stringify({ ...JSON.parse(json), version: '1.999.0' }),
  );
  const [same, newer] = await Promise.all([elsewhere, site].map(nameIn));
  expect([same === live, newer === live]).toEqual([true, false]);
});

describe('a release file', () => {
  async function builtFile() {
    const file = join(scratch(), 'menu nuevo.tgz');
    const putBack = retitleMenu(site.root, 'A newer menu');
    await run('build', 'mfe-menu', '--out', file).finally(putBack);
    return file;
  }

  it('goes live with no source change and no bundler, and outlasts a restart', async () => {
    const file = await builtFile();
    const bundler = join(site.root, 'node_modules/@rsbuild');
    renameSync(bundler, `${bundler}-away`);
    afterwards(() => renameSync(`${bundler}-away`, bundler));
    await run('deploy', file);
    await restart();
    expect(await textOf('/menu')).toContain('A newer menu');
    expect(await run('status')).not.toMatch(/rolled back|has changed/);
  });

  it('stays rolled back when the source here catches up with it', async () => {
    const first = await releaseOf('mfe-menu');
    await run('deploy', await builtFile());
    await run('rollback', 'mfe-menu');
    retitle();
    await restart();
    expect(await releaseOf('mfe-menu')).toBe(first);
  });

  it('is refused when it is cut short, or changed since it was built', async () => {
    const [file, folder, before] = [await builtFile(), scratch(), await releaseOf('mfe-menu')];
    extract({ file, cwd: folder, sync: true });
    const [name] = readdirSync(folder);
    writeFileSync(join(folder, name, 'browser/remoteEntry.js.br'), brotliCompressSync(''));
    create({ file: join(folder, 'changed-copy.tgz'), cwd: folder, sync: true }, [name]);
    writeFileSync(join(folder, name, 'browser/remoteEntry.js'), '');
    create({ file: join(folder, 'changed.tgz'), cwd: folder, sync: true }, [name]);
    writeFileSync(join(folder, 'short.tgz'), readFileSync(file).subarray(0, 20_000));
    for (const damaged of ['changed-copy.tgz', 'changed.tgz', 'short.tgz'])
      expect((await pulso(site, 'deploy', join(folder, damaged))).stderr).toContain('is not a whole release file');
    expect(await releaseOf('mfe-menu')).toBe(before);
  });
});

const exported = (value) => (source) =>
  `${source.replace('export default', 'const remote =')}\nexport default ${value};`;

it.each([
  ['does not build', 'src/remote.ts', (source) => `${source} )(`, /mfe-menu does not build/],
  [
    'speaks another contract',
    'src/remote.ts',
    exported("{ ...remote, contractVersion: '2.0' }"),
    /contract version 2\.0/,
  ],
  [
    "claims another's prefix",
    'package.json',
    (json) => json.replace('"/menu"', '"/menu", "/about"'),
    /both claim \/about/,
  ],
  [
    'has a page that throws',
    'src/remote.ts',
    exported(
      "{ ...remote, routes: [{ ...remote.routes[0], load: async () => ({ default() { throw new Error('No cups'); } }) }] }",
    ),
    /\/menu \(mfe-menu\) does not render: No cups/,
  ],
  [
    'calls a missing database function',
    'src/remote.ts',
    (source) =>
      `import { call } from '@pulso/shared';\n${exported("{ ...remote, brew: (backend) => call(backend, 'brew_tea') }")(source)}`,
    /mfe-menu needs functions that the database does not have: brew_tea\./,
  ],
  [
    'uses an export that the shell does not lend',
    'src/remote.ts',
    (source) => `import { useBlocker } from 'react-router-dom';\n${exported('{ ...remote, useBlocker }')(source)}`,
    /mfe-menu needs exports that the shell does not lend: useBlocker of react-router-dom\./,
  ],
  [
    "drops a fragment that another's release shows",
    'src/remote.ts',
    exported('{ ...remote, fragments: {} }'),
    /mfe-marketing needs fragments that no remote would lend: mfe-menu\/featured-drinks\./,
  ],
])('refuses a release that %s, and says why', async (_, file, how, reason) => {
  const [releases, page] = [fingerprint(() => true), await textOf('/menu')];
  change(`mfe-menu/${file}`, how);
  const { code, stderr } = await pulso(site, 'deploy', 'mfe-menu');
  expect([code, stderr]).toEqual([1, expect.stringMatching(reason)]);
  expect([fingerprint(() => true), await textOf('/menu')]).toEqual([releases, page]);
});

it('names the missing part of a half-made remote in one line', async () => {
  const folder = join(site.root, 'mfe-new');
  writeFiles(folder, { 'package.json': '{}' });
  const { code, stderr } = await pulso(site, 'deploy', 'mfe-new').finally(() => rmSync(folder, { recursive: true }));
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining('mfe-new/src')]]);
});

it('lands both of two deploys at once', async () => {
  const apps = ['mfe-menu', 'mfe-media'];
  retitle();
  retitleMedia();
  const results = await Promise.all(apps.map((app) => pulso(site, 'deploy', app)));
  for (const [place, app] of apps.entries())
    expect(results[place].stdout).toContain(`${app} ${await releaseOf(app)} is live`);
});

it('leaves a whole site when a deploy is killed while it holds the lock', async () => {
  const before = await releaseOf('mfe-menu');
  retitle();
  const lock = join(site.dataDir, 'publish.lock');
  const deploy = pulso(site, 'deploy', 'mfe-menu');
  while (!existsSync(lock) && deploy.child.exitCode === null) await pause(2);
  deploy.child.kill('SIGKILL');
  expect([(await deploy).code, existsSync(lock)]).toEqual(['SIGKILL', true]);
  expect([await releaseOf('mfe-menu'), await textOf('/menu')]).toEqual([before, expect.stringContaining(before)]);
  await run('deploy', 'mfe-menu');
  expect(await textOf('/menu')).toContain('A newer menu');
});

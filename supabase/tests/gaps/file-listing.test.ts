import { randomUUID } from 'node:crypto';
import { ok, serviceClient } from '../support';

it("lists one folder's files and folders by name, a page at a time", async () => {
  const files = serviceClient().storage.from('challenge-photos');
  const folder = randomUUID();
  const paths = ['/a.jpg', '/b/one.jpg', '/b/two.jpg', '/c.jpg', '-other/d.jpg'].map((path) => folder + path);
  for (const path of paths) await ok(files.upload(path, Buffer.from('photo'), { contentType: 'image/jpeg' }));
  expect(await ok(files.list(folder))).toMatchObject([
    { name: 'a.jpg', id: expect.any(String) },
    { name: 'b', id: null },
    { name: 'c.jpg' },
  ]);
  expect(await ok(files.list(`${folder}/b/`, { limit: 1, offset: 1 }))).toMatchObject([{ name: 'two.jpg' }]);
  await ok(files.remove(paths));
});

import { filePerson } from '../members/imported';
import { crowd, ok } from '../support';

export async function play({ ask }) {
  const [manager] = await crowd(1, 'manager');
  const known = filePerson();
  await ok(manager.client.rpc('import_members', { people: [known] }));
  await ask(manager, 'preview_member_import', { people: [known, filePerson({ email: known.details.email })] });
}

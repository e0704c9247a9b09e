import { filePerson } from '../members/imported';
import { crowd, ok, sql } from '../support';

export const writes = {
  import_members: {
    async arrange() {
      const [by] = await crowd(1, 'manager');
      return { by, args: { people: [filePerson({ invites: true })] } };
    },
    async stale({ save, args }) {
      const [{ lastName }] = args.people;
      await ok(save());
      await sql("update public.members set first_name = 'Newer', email = 'newer@example.com' where last_name = $1", [
        lastName,
      ]);
      await ok(save());
      expect(await sql('select first_name, email from public.members where last_name = $1', [lastName])).toEqual([
        { first_name: 'Newer', email: 'newer@example.com' },
      ]);
    },
    input: { none: 'Nothing is typed, and a browser cannot keep a chosen file.' },
  },
};

import { randomUUID } from 'node:crypto';

/** Someone in a file, with a pack and a note, as `import_members` takes them. */
export function filePerson(more = {}) {
  const { firstName = 'Imported', lastName = randomUUID(), email = `${randomUUID()}@example.com`, ...rest } = more;
  return {
    firstName,
    lastName,
    isChild: false,
    contacts: [email],
    marks: [{ mark: `${firstName} ${lastName}|${email}`, year: null }],
    details: { email },
    passes: [{ name: 'Ten classes', credits: 7, endsOn: null, mark: 'tenclasses|', copy: 1 }],
    notes: ['Prefers the front row'],
    ...rest,
  };
}

import { randomUUID } from 'node:crypto';
import { sql } from '../support';

export const newMessage = (other) => ({
  request: randomUUID(),
  name: 'Ana Núñez',
  contact: 'ana@example.com',
  body: 'Do you have a class for beginners?',
  written_in: 'en',
  ...other,
});

export async function emptyInbox() {
  await sql('delete from private.contact_messages where true');
  await sql('delete from private.contact_attempts where true');
}

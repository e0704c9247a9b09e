import { randomUUID } from 'node:crypto';
import { createAccount, markPasswordTemporary, removeFactors, replacePassword } from '../functions/team/accounts';
import { callAsService, type Call } from '../functions/_shared/project';
import { temporaryPassword } from '../functions/team/temporary-password';

async function makeAdmin(service: Call, email: string, password: string, mayReset: boolean): Promise<void> {
  const [existing] = await service<{ id: string }[]>(
    'GET',
    `/rest/v1/profiles?select=id&email=eq.${encodeURIComponent(email)}`,
  );
  if (existing && !mayReset) {
    throw new Error(
      `${email} has an account. Add --reset to make it an admin, with a new password and no second step.`,
    );
  }
  const person = existing?.id ?? (await createAccount(service, email, password));
  if (existing) {
    // Anyone could have signed up with this address, so nothing that opened the account before may open it now.
    await replacePassword(service, person, password);
    await removeFactors(service, person);
    await service('PATCH', `/rest/v1/profiles?id=eq.${person}`, { deactivated_at: null });
  } else {
    await markPasswordTemporary(service, person);
  }
  const held = await service<object[]>('GET', `/rest/v1/user_roles?select=role&role=eq.admin&user_id=eq.${person}`);
  if (held.length === 0) await service('POST', '/rest/v1/user_roles', { user_id: person, role: 'admin' });
}

/** Resolves to what its owner must be told. */
export async function makeFirstAdmin(
  project: { supabaseUrl: string; secretKey: string },
  email: string,
  { mayReset }: { mayReset: boolean },
): Promise<string> {
  const password = await temporaryPassword(project.secretKey, randomUUID());
  await makeAdmin(callAsService({ ...project, fetch }), email, password, mayReset).catch((error: Error) => {
    throw new Error(`No admin was made at ${project.supabaseUrl}: ${error.message}`);
  });
  return `${email} is an admin.\nTemporary password: ${password}\nSign in at /account/sign-in and choose your own.`;
}

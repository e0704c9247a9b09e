import type { Database } from '@pulso/backend/database';
import type { FunctionName, Reply } from '@pulso/backend/replies';
import { unwrap, type Caller } from './backend';

export type { Reply };

export type Args<Name extends FunctionName> = Database['public']['Functions'][Name]['Args'];

/**
 * Returns what a database function replies, or throws a `BackendError`.
 * Write the name as a literal: the build reads from the source which functions a release needs.
 */
export async function call<Name extends FunctionName>(
  backend: Caller,
  name: Name,
  ...[args]: Record<string, never> extends Args<Name> ? [args?: Args<Name>] : [args: Args<Name>]
): Promise<Reply<Name>> {
  const reply: unknown = unwrap(await backend.rpc(name, args));
  // The backend's tests hold replies to their schemas, so no browser has to download one.
  return reply as Reply<Name>;
}

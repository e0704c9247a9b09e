import type { Database } from '@pulso/backend/database';
import type { SupabaseClient } from '@supabase/supabase-js';

export type Backend = SupabaseClient<Database>;

/** As much of the backend as `call` needs. */
export interface Caller {
  rpc(name: keyof Database['public']['Functions'], args?: object): PromiseLike<Answer>;
}

/** `/config.json` */
export interface BackendConfig {
  supabaseUrl: string;
  supabaseKey: string;
}

interface Failure {
  message: string;
  name?: string;
  code?: string;
  details?: string | null;
  status?: number;
  statusCode?: string;
}

/**
 * `code` is what `private.refuse` was given, an Auth error code, a SQLSTATE, `not_allowed`,
 * or `unreachable` when no answer came and so nobody knows whether the request took effect.
 */
export class BackendError extends Error {
  override name = 'BackendError';

  constructor(
    readonly code: string,
    readonly facts: Record<string, string | number> = {},
    cause?: unknown,
  ) {
    super(code, { cause });
  }

  /** Whether the backend said no. After any other failure, nobody knows if the request took effect. */
  static isRefusal(error: unknown): boolean {
    return !['unreachable', 'unknown', undefined].includes(BackendError.codeOf(error));
  }

  /** Each app bundles its own copy of this class, so `instanceof` cannot be trusted. */
  static codeOf(error: unknown): string | undefined {
    return error instanceof Error && error.name === 'BackendError' ? (error as BackendError).code : undefined;
  }
}

function factsIn(details: string | null | undefined): BackendError['facts'] {
  try {
    return JSON.parse(details ?? '{}') as BackendError['facts'];
  } catch {
    return {};
  }
}

function toBackendError(failure: Failure, status = failure.status): BackendError {
  if (failure.code === 'P0001') return new BackendError(failure.message, factsIn(failure.details), failure);
  if (!status || status >= 502) return new BackendError('unreachable', {}, failure);
  // supabase-js gives a session that has ended a name and no code.
  const refused =
    failure.code === '42501' || failure.statusCode === '403' || failure.name === 'AuthSessionMissingError';
  return new BackendError(refused ? 'not_allowed' : failure.code || failure.statusCode || 'unknown', {}, failure);
}

export type Answer = { data?: unknown; error: Failure | null; status?: number };

/** Returns the data of a supabase-js reply, or throws its error as a `BackendError`. */
export function unwrap<Given extends Answer>(reply: Given): Exclude<Given, { error: Failure }>['data'] {
  if (reply.error) throw toBackendError(reply.error, reply.status);
  return reply.data;
}

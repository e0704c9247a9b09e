import type { LiteConnection } from '../database';

interface DatabaseError {
  code?: string;
  message: string;
  detail?: string;
  hint?: string;
}

const refusals = new Set(['P0001', '23514', '23P01']);

/** A failed statement carries its values: for a refused sign-up, an address and a password's hash. */
const withoutValues = (entry: unknown): unknown =>
  entry instanceof Error && 'params' in entry ? entry.message : entry;

/** A database refusal is an answer, not a fault: upstream would log each one whole, with the statement and its values. */
const answered = new WeakSet<object>();
const logError = console.error;
console.error = (...entries: unknown[]) => {
  const [first] = entries;
  if (!(first instanceof Object && answered.has(first))) logError(...entries.map(withoutValues));
};

function asPostgrestReply({ code, message, detail, hint }: DatabaseError): DatabaseError {
  return {
    code: 'PGRST',
    message: JSON.stringify({ code, message, details: detail, hint }),
    detail: JSON.stringify({ status: 400, headers: {} }),
  };
}

/** `raise`, check and exclusion errors come back from upstream as 500. Hosted Supabase answers 400 with the code. */
export function reportDatabaseErrors(connection: LiteConnection): void {
  const normalize = connection.normalizeDbError.bind(connection);
  connection.normalizeDbError = (cause) => {
    const error = normalize(cause) as DatabaseError | undefined;
    if (typeof error?.code !== 'string') return error;
    const reply = refusals.has(error.code) ? asPostgrestReply(error) : error;
    if (/^(P0001|22|23|42501)/.test(error.code)) answered.add(reply);
    return reply;
  };
}

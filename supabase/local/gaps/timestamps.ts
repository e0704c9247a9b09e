export const TIMESTAMPTZ = 1184;

/** Upstream passes on PostgreSQL's `2027-03-07 15:00:00+00`, which Safari cannot parse. Hosted Supabase sends ISO 8601. */
export function isoTimestamp(text: string): string {
  return text.replace(' ', 'T').replace(/([+-]\d\d)$/, '$1:00');
}

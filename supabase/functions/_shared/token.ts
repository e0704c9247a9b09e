/** The token of a mailed or subscribed address. What could not be one never reaches the database. */
export function tokenIn(request: Request): string | undefined {
  const token = new URL(request.url).searchParams.get('token') ?? '';
  return /^[\w-]{1,100}$/.test(token) ? token : undefined;
}

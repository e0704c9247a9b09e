export const roles = ['customer', 'barista', 'coach', 'manager', 'admin'] as const;
export type Role = (typeof roles)[number];

export const staffRoles: readonly Role[] = ['barista', 'coach', 'manager', 'admin'];

/** Mirrors `private.has_role`, to decide what to show. The database decides what is allowed. */
export function hasRole(held: readonly Role[], ...wanted: readonly Role[]): boolean {
  return wanted.some(
    (role) => held.includes(role) || held.includes('admin') || (held.includes('manager') && role !== 'admin'),
  );
}

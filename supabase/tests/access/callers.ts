export const everyone = ['visitor', 'customer', 'barista', 'coach', 'manager', 'admin'];
export const members = everyone.slice(1);
export const staff = everyone.slice(2);
export const baristas = ['barista', 'manager', 'admin'];
export const coaches = ['coach', 'manager', 'admin'];
export const managers = ['manager', 'admin'];
export const admins = ['admin'];
export const nobody = [];
export const lockedOut = ['deactivated', 'temporary password', 'second step owed'];

/** An id that no row has, so a function that lets its caller in changes nothing. */
export const NO_SUCH_ID = '00000000-0000-4000-8000-000000000000';

import { NO_SUCH_ID, staff } from './callers';

const noClass = { class_id: NO_SUCH_ID };
const nobodyIn = { ...noClass, member_id: NO_SUCH_ID };

export const functions = {
  desk_day: { allowed: staff },
  desk_roster: { allowed: staff, args: noClass },
  desk_search: { allowed: staff, args: { ...noClass, search: 'ana' } },
  desk_lookalikes: { allowed: staff, args: { ...noClass, details: {} } },
  desk_register: { allowed: staff, args: { ...nobodyIn, details: {} } },
  desk_seat: { allowed: staff, args: nobodyIn },
  desk_check_in: { allowed: staff, args: nobodyIn },
  desk_remove: { allowed: staff, args: nobodyIn },
  desk_sign_waiver: { allowed: staff, args: nobodyIn },
  desk_checkout: { allowed: staff, args: nobodyIn },
  desk_take_payment: { allowed: staff, args: { ...nobodyIn, sale_id: NO_SUCH_ID, payment: {} } },
};

import type { BookingProvider, Business, Coach } from './content';

export function addressLine({ street, city, region, postalCode }: Business): string {
  return [street, city, `${region} ${postalCode}`.trim()].filter(Boolean).join(', ');
}

export function directionsUrl(business: Business): string {
  return `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(addressLine(business))}`;
}

/** North American numbers read as `(512) 555-0142`; others stay in international form. */
export function phoneLabel(phone: string): string {
  return phone.replace(/^\+1(\d{3})(\d{3})(\d{4})$/, '($1) $2-$3');
}

/** Addresses that the outside provider's widget understands. Without one, the built-in pages answer them. */
export function handOffs({ regionId, locationId }: BookingProvider) {
  return {
    account: '/studio#/my-account',
    schedule: `/studio#/class-schedule/r/${regionId}?loc=${locationId}`,
    appointment: `/studio#/appointment/r/${regionId}?center=${locationId}`,
    products: `/studio#/products/r/${regionId}`,
    coachSchedule: ({ trainerId }: Coach): string => `/studio#/class-schedule/r/${regionId}?trainer=${trainerId}`,
  };
}

export const signInPath = (returnTo: string): string => `/account/sign-in?next=${encodeURIComponent(returnTo)}`;

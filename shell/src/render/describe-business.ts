import type { Content } from '@pulso/shared';
import { socialPicture } from './social-picture';

const weekdays = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/**
 * The business and its hours in schema.org's terms, where a closed day opens and closes at midnight, and a closing time
 * before the opening time falls on the next day.
 */
export function describeBusiness(content: Content, siteUrl: string): object {
  const { business, brand } = content;
  const span = (opens: string | null, closes: string | null) => ({
    '@type': 'OpeningHoursSpecification',
    opens: opens ?? '00:00',
    closes: closes ?? '00:00',
  });
  return {
    '@type': ['CafeOrCoffeeShop', 'ExerciseGym'],
    '@id': `${siteUrl}/#business`,
    name: business.name,
    url: `${siteUrl}/`,
    telephone: business.phone,
    email: business.email,
    image: siteUrl + socialPicture(content, 'home-hero').src,
    logo: siteUrl + brand.files.touchIcon,
    sameAs: brand.links.map(({ url }) => url),
    hasMenu: `${siteUrl}/menu`,
    address: {
      '@type': 'PostalAddress',
      streetAddress: business.street,
      addressLocality: business.city,
      addressRegion: business.region,
      postalCode: business.postalCode,
    },
    openingHoursSpecification: business.hours.map(({ weekday, opens, closes }) => ({
      ...span(opens, closes),
      dayOfWeek: weekdays[weekday - 1],
    })),
    specialOpeningHoursSpecification: business.holidays.map(({ day, opens, closes }) => ({
      ...span(opens, closes),
      validFrom: day,
      validThrough: day,
    })),
  };
}

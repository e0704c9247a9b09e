import { noPasses } from '../content/passes';
import { sampleBrand } from './sample-brand';
import { sampleMenu } from './sample-menu';
import { samplePrograms } from './sample-programs';

export const sampleContent = {
  revision: 1,
  business: {
    name: 'Pulso Cafe & Studio',
    phone: '+15125550142',
    email: 'hola@example.com',
    street: '1200 Example Avenue',
    city: 'Austin',
    region: 'TX',
    postalCode: '78702',
    timeZone: 'America/Chicago',
    orderingUrl: null,
    announcement: '',
    hours: [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({
      weekday,
      opens: weekday < 6 ? '06:00' : '07:00',
      closes: weekday < 6 ? '20:00' : '18:00',
    })),
    holidays: [],
  },
  rules: {
    taxRatePpm: 82500,
    pointsPerDollar: 1,
    rewardPoints: 100,
    rewardCents: 500,
    cancelCutoffHours: 2,
    bookingWindowDays: 14,
    workweekStartsOn: 1,
    sellsPasses: false,
    requiresPass: false,
  },
  booking: { providerHost: null, regionId: '1964', locationId: '2197' },
  ...sampleMenu,
  ...samplePrograms,
  ...sampleBrand,
  ...noPasses,
  coaches: [
    {
      id: '00000000-0000-4000-8000-000000000001',
      slug: 'marisol',
      name: 'Marisol Vega',
      title: 'Lead teacher',
      bio: 'Teaches dance.',
      badges: ['14+ years'],
      specialties: ['Zumba'],
      certifications: ['CPR'],
      programs: ['dance-fitness'],
      trainerId: 1001,
      isSample: true,
    },
  ],
  testimonials: [{ id: '1', author: 'Ana', detail: 'Member', quote: 'I keep coming back.', isSample: true }],
  impactFigures: [{ id: '1', amount: 15000, suffix: '+', label: 'healthy meals served' }],
  wording: {},
  pages: [],
  layouts: {},
  leftOut: [],
  pictures: {},
};

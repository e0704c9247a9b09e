import { inBrief, noLists, type RemoteRoute } from '@pulso/shared';
import { coachRoutes } from './features/coaches/routes';
import { consentText } from './features/consent/text';
import { contactText } from './features/contact/text';
import { ownPageRoute } from './features/pages/route';
import { programRoute } from './features/programs/routes';
import { firstCoaches } from './sections/lined-up';
import { text } from './text';

export const routes: RemoteRoute[] = [
  {
    path: '/',
    load: () => import('./features/home/home-page'),
    uses: ({ testimonials }) => ({ testimonials }),
    text: [text],
    fragments: ['mfe-menu/featured-drinks'],
    head: text.head((t, { content: { business } }) => ({
      title: t('home.title', { name: business.name, city: business.city }),
      description: t('home.description', { city: business.city }),
      picture: 'home-hero',
    })),
  },
  {
    path: '/about',
    load: () => import('./features/about/about-page'),
    uses: ({ coaches }) => ({ coaches: firstCoaches(coaches).map(inBrief) }),
    head: text.head((t, { content: { business } }) => ({
      title: t('about.title'),
      description: t('about.description', { name: business.name }),
      picture: 'about-hero',
    })),
  },
  ...coachRoutes,
  { path: '/our-coaches', redirectTo: '/coaches' },
  programRoute,
  {
    path: '/contact',
    load: () => import('./features/contact/contact-page'),
    uses: noLists,
    head: contactText.head((t, { content }) => ({
      title: t('title'),
      description: t('description', { business: content.business.name }),
      picture: 'home-hero',
    })),
  },
  {
    path: '/privacy-policy',
    load: () => import('./features/privacy-policy/privacy-page'),
    uses: noLists,
    head: text.head((t, { content: { business } }) => ({
      title: t('privacy.title'),
      description: t('privacy.lead', { name: business.name }),
      picture: 'home-hero',
    })),
  },
  {
    path: '/consent',
    load: () => import('./features/consent/consent-page'),
    uses: noLists,
    text: [consentText],
    head: consentText.head((t, { content }) => ({
      title: t('title'),
      description: t('description', { business: content.business.name }),
    })),
  },
  ownPageRoute,
];

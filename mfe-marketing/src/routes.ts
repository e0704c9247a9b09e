import type { RemoteRoute } from '@pulso/shared';
import { coachHead } from './features/coaches/coach-head';
import { consentText } from './features/consent/text';
import { contactText } from './features/contact/text';
import { ownPageRoute } from './features/pages/route';
import { programRoute } from './features/programs/routes';
import { text } from './text';

export const routes: RemoteRoute[] = [
  {
    path: '/',
    load: () => import('./features/home/home-page'),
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
    head: text.head((t, { content: { business } }) => ({
      title: t('about.title'),
      description: t('about.description', { name: business.name }),
      picture: 'about-hero',
    })),
  },
  {
    path: '/coaches',
    load: () => import('./features/coaches/coaches-page'),
    head: text.head((t) => ({ title: t('coaches.title'), description: t('coaches.lead'), picture: 'about-hero' })),
  },
  {
    path: '/coaches/:slug',
    paths: ({ coaches }) => coaches.map(({ slug }) => `/coaches/${slug}`),
    load: () => import('./features/coaches/coach-page'),
    head: coachHead,
  },
  { path: '/our-coaches', redirectTo: '/coaches' },
  programRoute,
  {
    path: '/contact',
    load: () => import('./features/contact/contact-page'),
    head: contactText.head((t, { content }) => ({
      title: t('title'),
      description: t('description', { business: content.business.name }),
      picture: 'home-hero',
    })),
  },
  {
    path: '/privacy-policy',
    load: () => import('./features/privacy-policy/privacy-page'),
    head: text.head((t, { content: { business } }) => ({
      title: t('privacy.title'),
      description: t('privacy.lead', { name: business.name }),
      picture: 'home-hero',
    })),
  },
  {
    path: '/consent',
    load: () => import('./features/consent/consent-page'),
    head: consentText.head((t, { content }) => ({
      title: t('title'),
      description: t('description', { business: content.business.name }),
    })),
  },
  ownPageRoute,
];

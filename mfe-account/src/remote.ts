import { defineRemote } from '@pulso/shared';
import { loyaltyFragments } from './features/loyalty/fragments';
import { loyaltyText } from './features/loyalty/text';
import { text } from './text';

export default defineRemote({
  text: [text, loyaltyText],
  routes: [
    {
      path: '/account',
      roles: ['customer'],
      load: () => import('./features/dashboard/dashboard-page'),
      head: text.head((t) => ({ title: t('dashboard.title') })),
    },
    {
      path: '/account/profile',
      roles: ['customer'],
      load: () => import('./features/profile/profile-page'),
      head: text.head((t) => ({ title: t('profile.title') })),
    },
    {
      path: '/account/sign-in',
      unlisted: true,
      load: () => import('./features/sign-in/sign-in-page'),
      head: text.head((t) => ({ title: t('signIn.title') })),
    },
    {
      path: '/account/sign-up',
      unlisted: true,
      load: () => import('./features/sign-up/sign-up-page'),
      head: text.head((t) => ({ title: t('signUp.title') })),
    },
    {
      path: '/account/reset-password',
      unlisted: true,
      load: () => import('./features/reset-password/reset-password-page'),
      head: text.head((t) => ({ title: t('reset.title') })),
    },
    {
      path: '/account/confirm',
      unlisted: true,
      load: () => import('./features/confirm-email/confirm-email-page'),
      head: text.head((t) => ({ title: t('confirm.title') })),
    },
    {
      path: '/account/welcome',
      unlisted: true,
      load: () => import('./features/welcome/welcome-page'),
      head: text.head((t) => ({ title: t('welcome.title') })),
    },
  ],
  fragments: { ...loyaltyFragments },
});

import { noLists, type Remote, type RemoteRoute } from '@pulso/shared';
import { remindersText } from './features/reminders/text';
import { text } from './text';

export const routes: RemoteRoute[] = [
  {
    path: '/account',
    roles: ['customer'],
    load: () => import('./features/account/dashboard-page'),
    uses: noLists,
    head: text.head((t) => ({ title: t('dashboard.title') })),
  },
  {
    path: '/account/profile',
    roles: ['customer'],
    load: () => import('./features/profile/profile-page'),
    uses: noLists,
    head: text.head((t) => ({ title: t('profile.title') })),
  },
  {
    path: '/account/sign-in',
    unlisted: true,
    load: () => import('./features/sign-in/sign-in-page'),
    uses: noLists,
    head: text.head((t) => ({ title: t('signIn.title') })),
  },
  {
    path: '/account/sign-up',
    unlisted: true,
    load: () => import('./features/sign-up/sign-up-page'),
    uses: noLists,
    head: text.head((t) => ({ title: t('signUp.title') })),
  },
  {
    path: '/account/reset-password',
    unlisted: true,
    load: () => import('./features/reset-password/reset-password-page'),
    uses: noLists,
    head: text.head((t) => ({ title: t('reset.title') })),
  },
  {
    path: '/account/confirm',
    unlisted: true,
    load: () => import('./features/confirm/confirm-email-page'),
    uses: noLists,
    head: text.head((t) => ({ title: t('confirm.title') })),
  },
  {
    path: '/account/reminders',
    unlisted: true,
    load: () => import('./features/reminders/reminders-page'),
    uses: noLists,
    head: remindersText.head((t) => ({ title: t('title') })),
  },
  {
    path: '/account/welcome',
    unlisted: true,
    load: () => import('./features/welcome/welcome-page'),
    uses: noLists,
    head: text.head((t) => ({ title: t('welcome.title') })),
  },
];

export const fragments: Remote['fragments'] = { loyalty: () => import('./features/loyalty/loyalty') };

export const fragmentUses: Remote['fragmentUses'] = { loyalty: noLists };

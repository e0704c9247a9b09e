import { defineRemote } from '@pulso/shared';
import { loyaltyFragments } from './features/loyalty/fragments';
import { loyaltyText } from './features/loyalty/text';
import { text } from './text';

export default defineRemote({
  text: [text, loyaltyText],
  routes: [
    {
      path: '/account/sign-in',
      unlisted: true,
      load: () => import('./features/sign-in/sign-in-page'),
      head: text.head((t) => ({ title: t('signIn.title') })),
    },
  ],
  fragments: { ...loyaltyFragments },
});

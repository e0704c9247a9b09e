import { defineRemote } from '@pulso/shared';
import { text } from './text';

export default defineRemote({
  text: [text],
  routes: [
    { path: '/menu', load: () => import('./features/menu/menu-page'), head: text.head((t) => ({ title: t('title') })) },
  ],
});

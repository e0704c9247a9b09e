import { defineRemote, staffRoles } from '@pulso/shared';
import { text } from './text';

export default defineRemote({
  text: [text],
  routes: [
    {
      path: '/media',
      roles: staffRoles,
      load: () => import('./media-page'),
      head: text.head((t) => ({ title: t('title') })),
    },
  ],
});

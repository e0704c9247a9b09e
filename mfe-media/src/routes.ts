import { staffRoles, type Remote, type RemoteRoute } from '@pulso/shared';
import { Images } from 'lucide-react';
import { text } from './text';

export const routes: RemoteRoute[] = [
  {
    path: '/media',
    roles: staffRoles,
    load: () => import('./media-page'),
    head: text.head((t) => ({ title: t('title') })),
    tool: { group: 'site', order: 20, icon: Images, words: text.tool('tools.media.hint', 'tools.media.short') },
  },
];

export const fragments: Remote['fragments'] = {
  'picture-chooser': () => import('./chooser/picture-chooser'),
};

import type { Remote, RemoteRoute } from '@pulso/shared';
import { shelfUses } from './features/featured/shelf';
import { describeMenu } from './features/menu/describe-menu';
import { text } from './text';

export const routes: RemoteRoute[] = [
  {
    path: '/menu',
    load: () => import('./features/menu/menu-page'),
    uses: ({ drinks, menuCategories, choiceGroups }) => ({ drinks, menuCategories, choiceGroups }),
    head: text.head((t, facts) => ({
      title: t('title'),
      description: t('description', { name: facts.content.business.name }),
      picture: 'menu-hero',
      structuredData: [describeMenu(facts, t('title'))],
    })),
  },
];

export const fragments: Remote['fragments'] = {
  'featured-drinks': () => import('./features/featured/featured-drinks'),
};

export const fragmentUses: Remote['fragmentUses'] = { 'featured-drinks': shelfUses };

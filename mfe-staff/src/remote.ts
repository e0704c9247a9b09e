import { defineRemote } from '@pulso/shared';
import { studioRoutes } from './features/studio/routes';
import { studioFragments } from './features/studio/fragments';
import { studioText } from './features/studio/text';
import { cafeRoutes } from './features/cafe/routes';
import { cafeText } from './features/cafe/text';
import { timeRoutes } from './features/time/routes';
import { timeFragments } from './features/time/fragments';
import { timeText } from './features/time/text';
import { ownerRoutes } from './features/owner/routes';
import { ownerFragments } from './features/owner/fragments';
import { ownerText } from './features/owner/text';
import { consentRoutes } from './features/consent/routes';
import { consentText } from './features/consent/text';
import { hubRoutes } from './features/hub/routes';
import { teamRoutes } from './features/team/routes';
import { text } from './text';

export default defineRemote({
  text: [text, studioText, cafeText, timeText, ownerText, consentText],
  routes: [
    ...hubRoutes,
    ...teamRoutes,
    ...studioRoutes,
    ...cafeRoutes,
    ...timeRoutes,
    ...ownerRoutes,
    ...consentRoutes,
  ],
  fragments: { ...studioFragments, ...timeFragments, ...ownerFragments },
});

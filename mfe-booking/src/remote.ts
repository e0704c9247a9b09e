import { defineRemote } from '@pulso/shared';
import { challengeRoutes } from './features/challenge/routes';
import { challengeFragments } from './features/challenge/fragments';
import { challengeText } from './features/challenge/text';
import { studioFragments, studioRoutes } from './features/studio/routes';
import { text } from './text';

export default defineRemote({
  text: [text, challengeText],
  routes: [...studioRoutes, ...challengeRoutes],
  fragments: { ...studioFragments, ...challengeFragments },
});

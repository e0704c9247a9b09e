import { defineRemote } from '@pulso/shared';
import { challengeRoutes } from './features/challenge/routes';
import { challengeFragments } from './features/challenge/fragments';
import { challengeText } from './features/challenge/text';
import { text } from './text';

export default defineRemote({
  text: [text, challengeText],
  routes: [...challengeRoutes],
  fragments: { ...challengeFragments },
});

import { defineRemote } from '@pulso/shared';
import { challengeText } from './challenge/text';
import { earlyScript } from './features/class-schedule/early/early-script';
import { fragments, routes } from './routes';
import { text } from './text';

export default defineRemote({
  text: [text, challengeText],
  routes,
  fragments,
  inlineScripts: [earlyScript],
  outlines: () => import('./outlines'),
});

import { defineRemote } from '@pulso/shared';
import { consentRoutes } from './features/consent/routes';
import { consentText } from './features/consent/text';
import { text } from './text';

export default defineRemote({
  text: [text, consentText],
  routes: [...consentRoutes],
});

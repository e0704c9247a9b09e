import { defineRemote } from '@pulso/shared';
import { bookingsText } from '@pulso/shared/forms';
import { consentText } from './features/admin-consent/text';
import { wordingText } from './features/admin-content/wording/text';
import { historyText } from './features/admin-content-history/text';
import { inboxText } from './features/admin-inbox/text';
import { previewText } from './preview/text';
import { fragments, routes } from './routes';
import { text } from './text';

export default defineRemote({
  text: [text, consentText, previewText, wordingText, historyText, inboxText, bookingsText],
  routes,
  fragments,
});

import { defineRemote } from '@pulso/shared';
import { bookingsText } from '@pulso/shared/forms';
import { consentText } from './features/admin-consent/text';
import { wordingText } from './features/admin-content/wording/text';
import { previewText } from './preview/text';
import { fragments, routes } from './routes';
import { text } from './text';

export default defineRemote({ text: [text, consentText, previewText, wordingText, bookingsText], routes, fragments });

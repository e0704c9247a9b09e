import { defineRemote } from '@pulso/shared';
import { bookingsText } from '@pulso/shared/forms';
import { consentText } from './features/admin-consent/text';
import { previewText } from './preview/text';
import { fragments, routes } from './routes';
import { text } from './text';

export default defineRemote({ text: [text, consentText, previewText, bookingsText], routes, fragments });

import { defineRemote } from '@pulso/shared';
import { consentText } from './features/consent/text';
import { contactText } from './features/contact/text';
import { routes } from './routes';
import { text } from './text';

export default defineRemote({ text: [text, consentText, contactText], routes, outlines: () => import('./outlines') });

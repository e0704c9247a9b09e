import { defineRemote } from '@pulso/shared';
import { consentText } from './features/consent/text';
import { routes } from './routes';
import { text } from './text';

export default defineRemote({ text: [text, consentText], routes, outlines: () => import('./outlines') });

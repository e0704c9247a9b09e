import { defineRemote } from '@pulso/shared';
import { challengeText } from './challenge/text';
import { fragments, routes } from './routes';
import { text } from './text';

export default defineRemote({ text: [text, challengeText], routes, fragments, outlines: () => import('./outlines') });

import { defineRemote } from '@pulso/shared';
import { fragments, routes } from './routes';
import { text } from './text';

export default defineRemote({ text: [text], routes, fragments, outlines: () => import('./outlines') });

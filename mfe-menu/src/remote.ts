import { defineRemote } from '@pulso/shared';
import { fragments, fragmentUses, routes } from './routes';
import { text } from './text';

export default defineRemote({ text: [text], routes, fragments, fragmentUses, outlines: () => import('./outlines') });

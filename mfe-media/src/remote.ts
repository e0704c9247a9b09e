import { defineRemote } from '@pulso/shared';
import { chooserText } from './chooser/text';
import { fragments, routes } from './routes';
import { text } from './text';

export default defineRemote({ text: [text, chooserText], routes, fragments });
